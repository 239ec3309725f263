// shadowopt-nvcc: takes nvcc's command line, compiles the CUDA sources with clang and the pass, and leaves
// the rest to nvcc.
#include "compile.h"
#include "messages.h"
#include "real_nvcc.h"
#include "steps.h"

#include <errno.h>
#include <llvm/Config/llvm-config.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char help[] =
    "usage: shadowopt-nvcc [FLAG...] FILE...\n"
    "\n"
    "Stands in for nvcc: compiles CUDA sources with clang and ShadowOpt, and leaves other files and\n"
    "the link to the CUDA toolkit's nvcc. It takes the flags that 'nvcc --help' lists, and these:\n"
    "\n"
    "  --nvcc-fallback            hand a source that clang cannot build to nvcc, and say so\n"
    "  --shadowopt-options=WORDS  the options of the pass, separated by commas\n"
    "  -Rpass=shadowopt           print what the pass did; likewise -Rpass-missed, -Rpass-analysis\n"
    "  --clang-options=FLAGS      more flags for clang, separated by commas\n"
    "  --no-shadowopt             compile with clang alone, for comparison\n"
    "\n"
    "Environment:\n"
    "  SHADOWOPT_NVCC_FLAGS  flags to add to every command line\n"
    "  CUDA_HOME, CUDA_PATH  the CUDA toolkit; by default that of the nvcc in PATH\n"
    "  SHADOWOPT_CLANG       the clang++ to use\n";

static void check_source(const Request *request, const char *source) {
  if (strcmp(source, "-") == 0) fail("a CUDA source is read several times, so it cannot come from stdin");
  if (is_set(request, DRY_RUN)) return;
  struct stat input, output;
  if (stat(source, &input) != 0) fail("cannot read '%s': %s", source, strerror(errno));
  const char *outputs[] = {value_of(request, OUTPUT), value_of(request, DEPENDENCY_FILE)};
  for (int i = 0; i < COUNT_OF(outputs); i++)
    if (outputs[i] && S_ISREG(input.st_mode) && stat(outputs[i], &output) == 0 &&
        output.st_dev == input.st_dev && output.st_ino == input.st_ino)
      fail("the output would overwrite the input '%s'", source);
}

static int compile_or_hand_over(const Compiler *compiler, const char *source, const char *object) {
  const Request *request = compiler->request;
  int status = compile_source(compiler, source, object);
  if (status == 0) return 0;
  if (!is_set(request, FALLBACK)) {
    note("if nvcc can build '%s', SHADOWOPT_NVCC_FLAGS=--nvcc-fallback hands it over", source);
    return status;
  }
  warn("clang cannot build '%s', so nvcc compiles it, without ShadowOpt", source);
  return nvcc_source(request, compiler->toolkit, source, object);
}

static int hand_over_unsupported(const Request *request, const Toolkit *toolkit, const char *flag) {
  if (!is_set(request, FALLBACK))
    fail("clang has nothing like %s; leave it out, or let nvcc compile with --nvcc-fallback", flag);
  EACH (argument, request->arguments)
    if (argument->is_cuda)
      warn("clang has nothing like %s, so nvcc compiles '%s', without ShadowOpt", flag,
           argument->words.at[0]);
  return nvcc_everything(request, toolkit);
}

static int build(const Request *request, const Toolkit *toolkit) {
  if (!request->cuda_count || is_set(request, VERSION)) return nvcc_everything(request, toolkit);
  Targets targets = read_targets(request, toolkit);
  const char *unsupported = targets.wants_lto ? "the code lto_NN" : value_of(request, UNSUPPORTED);
  if (unsupported) return hand_over_unsupported(request, toolkit, unsupported);

  Compiler compiler = find_compiler(request, toolkit, targets);
  Words objects = {0};
  EACH (argument, request->arguments) {
    if (!argument->is_cuda) continue;
    const char *source = argument->words.at[0];
    check_source(request, source);
    const char *object = request->phase == LINK ? intermediate_file(request, source, ".o") : NULL;
    int status = compile_or_hand_over(&compiler, source, object);
    if (status) return status;
    ADD(request->arena, &objects, object);
  }
  return nvcc_rest(request, toolkit, objects);
}

int main(int count, char **arguments) {
  static Arena arena; // outlives main, for the handler that removes the intermediate files
  Request request = read_request(&arena, count - 1, arguments + 1);
  if (is_set(&request, HELP)) return fputs(help, stdout) == EOF;
  if (count == 1) fail("no input files; see --help");
  // Build scripts parse what nvcc prints to stdout.
  if (is_set(&request, VERSION))
    fprintf(stderr, "shadowopt-nvcc %s, for clang %d\n", SHADOWOPT_VERSION, LLVM_VERSION_MAJOR);

  Toolkit toolkit;
  const char *problem = locate_toolkit(&arena, &toolkit);
  if (problem) fail("%s", problem);
  return build(&request, &toolkit);
}
