// The command line.
#include "command.h"

#include "driver/selection.h"

#include <ctype.h>
#include <llvm/Config/llvm-config.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char usage[] =
    "usage: shadowopt [FLAG...] [INPUT] [-o OUTPUT]\n"
    "       shadowopt check INPUT --launch FILE   compare both versions, and find races, on the CPU\n"
    "       shadowopt time INPUT --launch FILE    time both versions, or tune, on the GPU\n"
    "       shadowopt doctor                      say what is missing to build CUDA with the pass\n"
    "Each of the last three has a --help of its own.\n"
    "\n"
    "Makes the CUDA kernels of an LLVM module fast where they have float atomics or device mallocs, as\n"
    "gradients do. INPUT is IR text or bitcode for NVPTX; '-' or none reads stdin.\n"
    "\n"
    "Output:\n"
    "  -o FILE                    where the result goes; '-' is stdout. Without -o it goes to stdout,\n"
    "                             unless only a report or --fail-on-contended is asked for\n"
    "  --emit=ll|bc|ptx           the result's format; by default that of the extension, or else ll\n"
    "  --arch=sm_NN               the GPU to optimise for, in place of the one that the module names\n"
    "  --ptx-version=N.N          the PTX version to use, in place of the one that the module names\n"
    "  --libdevice=FILE           CUDA's libdevice.10.bc, for PTX; by default the installed toolkit's\n"
    "\n"
    "Report:\n"
    "  --report                   say what happened to each kernel and what to do next: on stdout, or on\n"
    "                             stderr if the result is there\n"
    "  --report=full|table|json   every remark with its conditions: to read, to grep, or for a program\n"
    "  --report-file=FILE         write the report to FILE; JSON by default if it ends in .json\n"
    "  --fail-on-contended        write no result and exit with status 1 if an atomic remains that a whole\n"
    "                             warp may aim at one address, or of which that cannot be ruled out\n"
    "  --allow-contended=PATTERN  let the kernels whose name matches pass that test\n"
    "\n"
    "Kernels (a PATTERN is a shell glob, for the symbol or the demangled name; all may be repeated):\n"
    "  --only=PATTERN             work only on the kernels that match\n"
    "  --skip=PATTERN             leave the kernels that match alone\n"
    "  --kernel='PATTERN: WORDS'  give the kernels that match options of their own\n"
    "  --options-file=FILE        read such lines from a file whose first line is 'shadowopt-options 1'\n"
    "  --options=WORDS            options of the pass for all kernels, separated by ',' or ';'\n"
    "  --WORD                     one option of the pass, such as --always-plain\n"
    "\n"
    "  -h, --help                 print this\n"
    "  --version                  print the versions of ShadowOpt and LLVM\n"
    "\n"
    "Exit status: 0 done, 1 --fail-on-contended failed, 2 bad input or output.\n"
    "\n"
    "Words used below:\n"
    "  shadow   the buffer that holds another's gradient     seed   an output's gradient, read and then "
    "zeroed\n"
    "  tape     what a gradient mallocs to save values       slot   the address that an atomic updates\n"
    "  guard    the test at a kernel's entry that chooses    plain  not atomic\n"
    "           between the fast code and its fallback       slab   heap memory that holds many threads' "
    "tapes\n"
    "\n"
    "Options of the pass:\n";

static _Noreturn void answer(Arena *arena, const char *text) {
  write_output(arena, "-", text, strlen(text));
  exit(EXIT_SUCCESS);
}

static _Noreturn void answer_help(Arena *arena) {
  char *options = shadowopt_describe_options();
  const char *help = arena_format(arena, "%s%s", usage, options);
  free(options);
  answer(arena, help);
}

static bool equals(const char *a, const char *b) { return strcmp(a, b) == 0; }

static bool has_extension(const char *path, const char *extension) {
  const char *dot = strrchr(path, '.');
  return dot && equals(dot + 1, extension);
}

// The value of "FLAG=VALUE" or "FLAG VALUE", leaving *cursor at its last word. NULL for another flag.
static const char *take_value(char ***cursor, const char *flag) {
  size_t length = strlen(flag);
  if (strncmp(**cursor, flag, length) != 0) return NULL;
  const char *rest = **cursor + length;
  if (*rest && *rest != '=') return NULL;
  const char *value = *rest ? rest + 1 : *++*cursor;
  if (!value || (!*value && !equals(flag, "--options"))) fail("%s needs a value", flag);
  return value;
}

static OutputFormat parse_output_format(const char *name) {
  if (equals(name, "ll")) return EMIT_LL;
  if (equals(name, "bc")) return EMIT_BC;
  if (equals(name, "ptx")) return EMIT_PTX;
  fail("--emit takes ll, bc or ptx, not '%s'", name);
}

static ReportFormat parse_report_format(const char *name) {
  if (equals(name, "text")) return REPORT_TEXT;
  if (equals(name, "full")) return REPORT_FULL;
  if (equals(name, "table")) return REPORT_TABLE;
  if (equals(name, "json")) return REPORT_JSON;
  fail("--report takes text, full, table or json, not '%s'", name);
}

static int parse_ptx_version(const char *text) {
  const unsigned char *c = (const unsigned char *)text;
  if (strlen(text) != 3 || !isdigit(c[0]) || c[0] == '0' || c[1] != '.' || !isdigit(c[2]))
    fail("--ptx-version takes a version such as 8.1, not '%s'", text);
  return (c[0] - '0') * 10 + (c[2] - '0');
}

static void add_options(Arena *arena, Request *request, const char *words, const char *hint) {
  if (!*words) return;
  char *problem = shadowopt_check_options(words);
  if (problem) fail("%s%s", problem, hint);
  request->options = arena_join(arena, request->options, ";", words);
}

// The value is taken as it is, whatever separators it holds.
static bool take_literal_option(Arena *arena, Request *request, char ***cursor) {
  static const char *const flags[] = {"--options-file", "--only", "--skip", "--kernel"};
  for (int i = 0; i < COUNT_OF(flags); i++) {
    const char *value = take_value(cursor, flags[i]);
    if (!value) continue;
    const char *word = arena_format(arena, "%s=%s", flags[i] + 2, escape_word(arena, value));
    // A file may be a pipe, so only the run reads it.
    if (i == 0)
      request->options = arena_join(arena, request->options, ";", word);
    else
      add_options(arena, request, word, "");
    return true;
  }
  return false;
}

static void set_input(Request *request, const char *path) {
  if (request->input) fail("one input at a time, but got '%s' and '%s'", request->input, path);
  request->input = path;
}

static void take_flag(Arena *arena, Request *request, char ***cursor) {
  const char *flag = **cursor, *value = NULL;
  if (equals(flag, "-h") || equals(flag, "--help")) answer_help(arena);
  if (equals(flag, "--version"))
    answer(arena, arena_format(arena, "shadowopt %s (LLVM %s)\n", shadowopt_version(), LLVM_VERSION_STRING));
  if (take_literal_option(arena, request, cursor)) return;

  if (equals(flag, "--report"))
    request->report = REPORT_TEXT;
  else if (equals(flag, "--fail-on-contended"))
    request->fail_on_contended = true;
  else if ((value = take_value(cursor, "--allow-contended")))
    PUSH(arena, request->allowed, value);
  else if ((value = take_value(cursor, "-o")))
    request->output = value;
  else if ((value = take_value(cursor, "--emit")))
    request->emit = parse_output_format(value);
  else if ((value = take_value(cursor, "--report")))
    request->report = parse_report_format(value);
  else if ((value = take_value(cursor, "--report-file")))
    request->report_file = value;
  else if ((value = take_value(cursor, "--arch")))
    request->arch = value;
  else if ((value = take_value(cursor, "--ptx-version")))
    request->ptx_version = parse_ptx_version(value);
  else if ((value = take_value(cursor, "--libdevice")))
    request->libdevice = value;
  else if ((value = take_value(cursor, "--options")))
    add_options(arena, request, value, "");
  else if (flag[1] == '-')
    add_options(arena, request, flag + 2, " (for the command's own flags see --help)");
  else
    fail("unknown flag '%s'; see --help", flag);
}

static void apply_defaults(Request *request) {
  if (!request->input && isatty(STDIN_FILENO)) fail("no input; see --help");
  if (!request->input) request->input = "-";
  if (request->report_file && !request->report)
    request->report = has_extension(request->report_file, "json") ? REPORT_JSON : REPORT_TEXT;

  bool wants_result = request->output || request->emit || !(request->report || request->fail_on_contended);
  if (!request->output) request->output = "-";
  if (wants_result && !request->emit)
    request->emit = has_extension(request->output, "bc")    ? EMIT_BC
                    : has_extension(request->output, "ptx") ? EMIT_PTX
                                                            : EMIT_LL;
}

Request parse_arguments(Arena *arena, int argc, char **argv) {
  Request request = {0};
  bool flags_ended = false;
  for (char **cursor = argv + 1; cursor < argv + argc; cursor++) {
    if (flags_ended || (*cursor)[0] != '-' || equals(*cursor, "-"))
      set_input(&request, *cursor);
    else if (equals(*cursor, "--"))
      flags_ended = true;
    else
      take_flag(arena, &request, &cursor);
  }
  apply_defaults(&request);

  if (request.emit == EMIT_BC && equals(request.output, "-") && isatty(STDOUT_FILENO))
    fail("bitcode is not for a terminal; give -o FILE");
  if (request.allowed.count && !request.fail_on_contended)
    fail("--allow-contended needs --fail-on-contended");
  check_paths(arena, &request);
  return request;
}
