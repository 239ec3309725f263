// Keeps an output from taking the place of an input, or of another output.
#include "command.h"

#include "driver/selection.h"
#include "ir/ir.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool find_file(const char *path, int stream, struct stat *file) {
  return (strcmp(path, "-") == 0 ? fstat(stream, file) : stat(path, file)) == 0;
}

static bool is_same_file(const struct stat *a, const struct stat *b) {
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool overwrites(const char *output, const char *input) {
  struct stat written, read;
  return find_file(output, STDOUT_FILENO, &written) && find_file(input, STDIN_FILENO, &read) &&
         S_ISREG(read.st_mode) && is_same_file(&written, &read);
}

// Finds the folder, and returns the name within it.
static const char *find_folder(Arena *arena, const char *path, struct stat *folder) {
  const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
  return stat(arena_format(arena, "%.*s.", (int)(name - path), path), folder) == 0 ? name : NULL;
}

bool is_same_output(Arena *arena, const char *a, const char *b) {
  struct stat first, second;
  if (strcmp(a, b) == 0) return true;
  // Both may well go to a terminal or to /dev/null.
  if (find_file(a, STDOUT_FILENO, &first) && find_file(b, STDOUT_FILENO, &second))
    return !S_ISCHR(first.st_mode) && is_same_file(&first, &second);
  const char *name = find_folder(arena, a, &first), *other = find_folder(arena, b, &second);
  return name && other && strcmp(name, other) == 0 && is_same_file(&first, &second);
}

static void protect(const char *what, const char *output, const char *kind, const char *input) {
  if (output && input && overwrites(output, input))
    fail("the %s would overwrite the %s, %s", what, kind, input_name(input));
}

void check_paths(Arena *arena, const Request *request) {
  const char *result = request->emit ? request->output : NULL, *report = request->report_file;
  bool is_on_stdout = result && strcmp(result, "-") == 0;
  if (request->report && !report && !is_on_stdout) report = "-";
  if (result && report && is_same_output(arena, result, report))
    fail("the report and the result cannot both go to '%s'", result);
  protect("report", report, "input", request->input);
  // IR may be optimised in place, as the file is then replaced whole.
  if (request->emit == EMIT_PTX || is_on_stdout) protect("result", result, "input", request->input);
  protect("report", report, "libdevice", request->libdevice);
  protect("result", result, "libdevice", request->libdevice);
  WordList words = {0};
  split_words(arena, request->options, &words);
  EACH (word, words) {
    const char *file = starts_with(*word, OPTIONS_FILE) ? *word + strlen(OPTIONS_FILE) : NULL;
    protect("report", report, "options file", file);
    protect("result", result, "options file", file);
  }
}
