// The report as JSON. docs/usage.md describes the format.
#include "command.h"

#include "driver/digest.h"
#include "guard/names.h"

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

static json_t *remark_as_json(Arena *arena, const Entry *entry) {
  static const char *const outcomes[] = {[UNCHANGED] = "unchanged",
                                         [CHEAPENED] = "cheaper",
                                         [SUMMED_MAYBE] = "summed-if-shared",
                                         [SUMMED] = "summed",
                                         [REMOVED] = "removed"};
  const shadowopt_remark *remark = &entry->remark;
  json_t *object = json_object();
  json_object_set_new(object, "kind", json_string(kind_name(remark->kind)));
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
  json_object_set_new(object, "unjudged", json_boolean(remark->is_unjudged));
  json_object_set_new(object, "outcome",
                      json_string(remark->is_accumulation ? outcomes[entry->outcome] : ""));
  return object;
}

static json_t *change(json_int_t before, json_int_t after) {
  return json_pack("{sI sI}", "before", before, "after", after);
}

static json_t *text_or_null(Arena *arena, const char *bytes) {
  return bytes ? text(arena, bytes) : json_null();
}

static json_t *summary_as_json(Arena *arena, EntryRun entries, int accumulations) {
  const Summary *summary = entries.at->summary;
  Resources before = summary->before, after = summary->after;
  int outcomes[OUTCOMES];
  count_outcomes(entries, outcomes);
  NextStep step = next_step(arena, entries);
  json_t *object = json_object();
  json_object_set_new(object, "changed", json_boolean(summary->changed));
  json_object_set_new(object, "atomics", change(accumulations, accumulations - outcomes[REMOVED]));
  json_object_set_new(object, "heap_tapes",
                      change(summary->tapes.before, summary->tapes.allocated + summary->tapes.pooled));
  json_object_set_new(object, "registers",
                      after.registers ? change(before.registers, after.registers) : json_null());
  json_object_set_new(object, "shared_bytes",
                      summary->is_measured ? change(before.shared, after.shared) : json_null());
  json_object_set_new(object, "stack_bytes",
                      summary->is_measured ? change(before.stack, after.stack) : json_null());
  json_object_set_new(object, "guard", text_or_null(arena, summary->guard));
  json_object_set_new(object, "obstacle", text_or_null(arena, step.name));
  json_object_set_new(object, "left", text_or_null(arena, step.left));
  json_object_set_new(object, "next", text_or_null(arena, step.cure));
  return object;
}

static json_t *kernel_as_json(Arena *arena, EntryRun entries) {
  const char *name = entries.at->remark.kernel;
  json_t *remarks = json_array();
  int accumulations = 0, contended = 0;
  EACH (entry, entries) {
    json_array_append_new(remarks, remark_as_json(arena, entry));
    accumulations += entry->remark.is_accumulation != 0;
    contended += entry->remark.is_contended != 0;
  }
  return json_pack("{so so si si so so}", "name", text(arena, name), "source_name",
                   text(arena, demangled(arena, name)), "accumulations", accumulations, "contended",
                   contended, "summary", summary_as_json(arena, entries, accumulations), "remarks", remarks);
}

char *report_as_json(Arena *arena, const shadowopt_report *report, const char *input) {
  json_t *kernels = json_array();
  for (EntryRun entries = first_kernel(report); entries.count; entries = next_kernel(report, entries))
    json_array_append_new(kernels, kernel_as_json(arena, entries));
  json_t *root = json_pack("{ss si ss so sb so}", "format", "shadowopt-report", "version", FORMAT_VERSION,
                           "shadowopt", shadowopt_version(), "input", text(arena, input), "changed",
                           shadowopt_report_changed(report), "kernels", kernels);
  char *json = json_dumps(root, JSON_INDENT(2));
  json_decref(root);
  if (!json) fail("out of memory for the report");
  return json;
}
