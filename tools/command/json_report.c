// The report as JSON. docs/usage.md describes the format.
#include "command.h"

#include <jansson.h>
#include <string.h>

// Raise it when a field goes or changes its meaning. A new field leaves it as it is.
enum { FORMAT_VERSION = 1 };

// Symbols and paths are bytes, while JSON wants UTF-8.
static json_t *text(Arena *arena, const char *bytes) {
  json_t *string = json_string(bytes);
  if (string) return string;
  char *ascii = arena_format(arena, "%s", bytes);
  for (char *c = ascii; *c; c++)
    if (*c & 0x80) *c = '?';
  return json_string(ascii);
}

static json_t *word_list(const char *words) {
  json_t *list = json_array();
  while (*words) {
    size_t length = strcspn(words, ", ");
    if (length) json_array_append_new(list, json_stringn(words, length));
    words += length ? length : 1;
  }
  return list;
}

static json_t *remark_as_json(Arena *arena, const shadowopt_remark *remark) {
  static const char *const kinds[] = {[SHADOWOPT_APPLIED] = "applied",
                                      [SHADOWOPT_MISSED] = "missed",
                                      [SHADOWOPT_NOTE] = "note",
                                      [SHADOWOPT_WARNING] = "warning"};
  json_t *object = json_object();
  json_object_set_new(object, "kind", json_string(kinds[remark->kind]));
  json_object_set_new(object, "name", json_string(remark->name));
  json_object_set_new(object, "rewrites", word_list(remark->rewrites));
  json_object_set_new(object, "subject", text(arena, remark->subject));
  json_object_set_new(object, "message", text(arena, remark->message));
  json_object_set_new(object, "condition", text(arena, remark->condition));
  json_object_set_new(object, "file", text(arena, remark->file));
  json_object_set_new(object, "line", json_integer(remark->line));
  json_object_set_new(object, "column", json_integer(remark->column));
  json_object_set_new(object, "accumulation", json_boolean(remark->is_accumulation));
  json_object_set_new(object, "contended", json_boolean(remark->is_contended));
  return object;
}

// Takes the remarks of one kernel, from *index on.
static json_t *kernel_as_json(Arena *arena, const shadowopt_report *report, size_t *index) {
  const char *name = shadowopt_report_remark(report, *index)->kernel;
  json_t *remarks = json_array();
  int accumulations = 0, contended = 0;
  for (const shadowopt_remark *remark;
       (remark = shadowopt_report_remark(report, *index)) && strcmp(remark->kernel, name) == 0; ++*index) {
    json_array_append_new(remarks, remark_as_json(arena, remark));
    accumulations += remark->is_accumulation != 0;
    contended += remark->is_contended != 0;
  }
  return json_pack("{so si si so}", "name", text(arena, name), "accumulations", accumulations, "contended",
                   contended, "remarks", remarks);
}

char *report_as_json(Arena *arena, const shadowopt_report *report, const char *input) {
  json_t *kernels = json_array();
  for (size_t index = 0; index < shadowopt_report_size(report);)
    json_array_append_new(kernels, kernel_as_json(arena, report, &index));
  json_t *root = json_pack("{ss si ss so sb so}", "format", "shadowopt-report", "version", FORMAT_VERSION,
                           "shadowopt", shadowopt_version(), "input", text(arena, input), "changed",
                           shadowopt_report_changed(report), "kernels", kernels);
  char *json = json_dumps(root, JSON_INDENT(2));
  json_decref(root);
  if (!json) fail("out of memory for the report");
  return json;
}
