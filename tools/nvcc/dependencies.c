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

static const char *escaped(Arena *arena, const char *path) {
  char *result = arena_alloc(arena, 2 * strlen(path) + 1);
  for (char *end = result; *path; *end++ = *path++)
    if (strchr(" #$", *path)) *end++ = *path == '$' ? '$' : '\\';
  return result;
}

const char *dependency_target(const Request *request, const char *source) {
  if (is_set(request, DEPENDENCY_TARGET)) return value_of(request, DEPENDENCY_TARGET);
  const char *output = request->phase == LIST_DEPENDENCIES ? NULL : value_of(request, OUTPUT);
  return escaped(request->arena, output ? output : default_output(request, source, ".o"));
}

void list_dependencies(const Request *request, const char *source, Words *command, Words *lists) {
  const char *kind = value_of(request, DEPENDENCIES);
  if (!kind) return;
  const char *list = intermediate_file(request, source, ".dependencies");
  ADD(request->arena, command, kind, "-MT", "target", "-MF", list);
  ADD(request->arena, lists, list);
}

// Of a rule of clang's for `target`.
static Words prerequisites(Arena *arena, const char *rule) {
  Words names = {0};
  char *end = arena_alloc(arena, strlen(rule) + 1);
  for (const char *c = after_prefix(rule, "target:"); c && *c; c += *c != '\0') {
    const char *name = end;
    for (; *c && !isspace((unsigned char)*c); c++) {
      if ((*c == '\\' && (c[1] == ' ' || c[1] == '#')) || (*c == '$' && c[1] == '$')) c++;
      *end++ = *c;
    }
    if (end == name) continue;
    if (strcmp(name, "\\") != 0) ADD(arena, &names, name);
    end++;
  }
  return names;
}

Words own_headers(Arena *arena, Words command) {
  ADD(arena, &command, "-MM", "-MT", "target");
  const char *rule = output_of(arena, command);
  return prerequisites(arena, rule ? rule : "");
}

void write_dependencies(const Request *request, const char *source, Words lists) {
  if (!lists.count || is_set(request, DRY_RUN)) return;
  Arena *arena = request->arena;
  Words names = {0};
  EACH (list, lists) {
    const char *rule = read_and_close(arena, fopen(*list, "r"));
    if (!rule) fail("cannot read clang's list of headers, '%s': %s", *list, strerror(errno));
    Words read = prerequisites(arena, rule);
    EACH (path, read) {
      const char *name = escaped(arena, *path);
      if (!has_word(names, name)) ADD(arena, &names, name);
    }
  }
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
