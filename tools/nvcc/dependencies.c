#include "dependencies.h"

#include "messages.h"
#include "process.h"
#include "steps.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

const char *dependency_file(const Request *request, const char *source) {
  const char *output = value_of(request, OUTPUT);
  if (is_set(request, DEPENDENCY_FILE)) return value_of(request, DEPENDENCY_FILE);
  if (request->phase == LIST_DEPENDENCIES) return output;
  return output ? with_suffix(request->arena, output, ".d") : default_output(request, source, ".d");
}

const char *dependency_target(const Request *request, const char *source) {
  if (is_set(request, DEPENDENCY_TARGET)) return value_of(request, DEPENDENCY_TARGET);
  const char *output = request->phase == LIST_DEPENDENCIES ? NULL : value_of(request, OUTPUT);
  const char *path = output ? output : default_output(request, source, ".o");
  char *escaped = arena_alloc(request->arena, 2 * strlen(path) + 1);
  for (char *end = escaped; *path; *end++ = *path++)
    if (strchr(" #$", *path)) *end++ = *path == '$' ? '$' : '\\';
  return escaped;
}

void list_dependencies(const Request *request, const char *source, Words *command, Words *lists) {
  const char *kind = value_of(request, DEPENDENCIES);
  if (!kind) return;
  const char *list = intermediate_file(request, source, ".dependencies");
  ADD(request->arena, command, kind, "-MT", "target", "-MF", list);
  ADD(request->arena, lists, list);
}

// The names keep the escapes that clang gave them.
static void add_prerequisites(Arena *arena, const char *list, Words *names) {
  const char *text = read_and_close(arena, fopen(list, "r"));
  if (!text) fail("cannot read clang's list of headers, '%s': %s", list, strerror(errno));
  for (const char *c = after_prefix(text, "target:"); c && *c; c += *c != '\0') {
    const char *start = c;
    while (*c && !isspace((unsigned char)*c)) c += c[0] == '\\' && c[1] == ' ' ? 2 : 1;
    const char *name = arena_format(arena, "%.*s", (int)(c - start), start);
    if (*name && strcmp(name, "\\") != 0 && !has_word(*names, name)) ADD(arena, names, name);
  }
}

void write_dependencies(const Request *request, const char *source, Words lists) {
  if (!lists.count || is_set(request, DRY_RUN)) return;
  Words names = {0};
  EACH (list, lists) add_prerequisites(request->arena, *list, &names);
  const char *path = dependency_file(request, source);
  FILE *file = path ? fopen(path, "w") : stdout;
  if (!file) fail("cannot write '%s': %s", path, strerror(errno));
  fprintf(file, "%s :", dependency_target(request, source));
  EACH (name, names) fprintf(file, name == names.at ? " %s" : " \\\n    %s", *name);
  fputc('\n', file);
  if (is_set(request, EMPTY_TARGETS))
    for (int i = 1; i < names.count; i++) fprintf(file, "\n%s:\n", names.at[i]);
  if (ferror(file) | (path ? fclose(file) : fflush(file)))
    fail("cannot write '%s': %s", path ? path : "stdout", strerror(errno));
}
