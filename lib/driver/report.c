#include "driver/report.h"

#include "ir/source_names.h"
#include "target/nvvm.h"

#include <llvm-c/DebugInfo.h>
#include <stdlib.h>
#include <string.h>

static const char *file_of(Arena *arena, LLVMMetadataRef scope) {
  LLVMMetadataRef file = LLVMDIScopeGetFile(scope);
  unsigned length = 0;
  const char *name = file ? LLVMDIFileGetFilename(file, &length) : "";
  return arena_format(arena, "%.*s", (int)length, length ? name : "");
}

// An atomic is written in a wrapper of clang's, CUDA's or Warp's, or in one such as atomicAdd of the user's.
// The line to show is the one that calls it.
static bool is_in_wrapper(LLVMMetadataRef location) {
  Arena arena = {0};
  size_t length = 0;
  const char *file = file_of(&arena, LLVMDILocationGetScope(location)),
             *function = bridge_location_function(location, &length);
  function = arena_format(&arena, "%.*s", (int)length, function);
  bool is_wrapper = strstr(file, "__clang_cuda_") || strstr(file, "_atomic_functions.h") ||
                    strstr(file, "warp/native/") || starts_with(function, "atomicAdd");
  arena_release(&arena);
  return is_wrapper;
}

Entry *report_add(shadowopt_report *report, shadowopt_remark remark, LLVMMetadataRef location) {
  Arena *arena = &report->arena;
  const char **texts[] = {&remark.kernel,  &remark.name,      &remark.rewrites, &remark.subject,
                          &remark.message, &remark.condition, &remark.file};
  for (int i = 0; i < COUNT_OF(texts); i++) *texts[i] = arena_format(arena, "%s", *texts[i] ? *texts[i] : "");
  while (location && LLVMDILocationGetInlinedAt(location) &&
         (!LLVMDILocationGetLine(location) || is_in_wrapper(location)))
    location = LLVMDILocationGetInlinedAt(location);
  if (location) {
    remark.file = file_of(arena, LLVMDILocationGetScope(location));
    remark.line = LLVMDILocationGetLine(location);
    remark.column = LLVMDILocationGetColumn(location);
  }
  PUSH(arena, report->entries, (Entry){remark, location});
  Entry *entry = &report->entries.at[report->entries.count - 1];
  if (remark.kind == SHADOWOPT_MISSED || remark.kind == SHADOWOPT_WARNING) {
    entry->obstacle_name = remark.name;
    entry->obstacle = remark.message;
  }
  return entry;
}

void report_close(shadowopt_report *report, Value function, Summary summary) {
  int first = report->entries.count;
  while (first && !report->entries.at[first - 1].summary) first--;
  if (first == report->entries.count) return;
  LLVMMetadataRef program = LLVMGetSubprogram(function);
  summary.file = program ? file_of(&report->arena, program) : "";
  summary.scope = program;
  summary.line = program ? LLVMDISubprogramGetLine(program) : 0;
  summary.is_kernel = is_kernel(function);
  const Summary *kept = arena_copy(&report->arena, &summary, sizeof summary);
  for (int i = first; i < report->entries.count; i++) report->entries.at[i].summary = kept;
}

const char *shadowopt_report_error(const shadowopt_report *report) { return report->error; }
LLVMBool shadowopt_report_changed(const shadowopt_report *report) { return report->changed; }
size_t shadowopt_report_size(const shadowopt_report *report) { return (size_t)report->entries.count; }

const shadowopt_remark *shadowopt_report_remark(const shadowopt_report *report, size_t index) {
  return index < shadowopt_report_size(report) ? &report->entries.at[index].remark : NULL;
}

void shadowopt_report_dispose(shadowopt_report *report) {
  if (!report) return;
  arena_release(&report->arena);
  free(report);
}

static bool read_the_same(const shadowopt_remark *a, const shadowopt_remark *b) {
  const char *pairs[][2] = {{a->name, b->name},
                            {a->subject, b->subject},
                            {a->message, b->message},
                            {a->condition, b->condition},
                            {a->file, b->file}};
  for (int i = 0; i < COUNT_OF(pairs); i++)
    if (strcmp(pairs[i][0], pairs[i][1]) != 0) return false;
  return a->kind == b->kind && a->is_contended == b->is_contended && a->is_unjudged == b->is_unjudged &&
         a->line == b->line && a->column == b->column;
}

int *count_repeats(Arena *arena, EntryRun entries) {
  int *counts = NEW_ARRAY(arena, int, entries.count);
  LIST(int) rows = {0};
  for (int i = 0; i < entries.count; i++) {
    int row = i;
    EACH (earlier, rows)
      if (row == i && read_the_same(&entries.at[*earlier].remark, &entries.at[i].remark)) row = *earlier;
    if (row == i) PUSH(arena, rows, i);
    counts[row]++;
  }
  return counts;
}

static EntryRun entries_from(const shadowopt_report *report, int first) {
  if (first == report->entries.count) return (EntryRun){0};
  EntryRun run = {&report->entries.at[first]};
  while (first + run.count < report->entries.count && run.at[run.count].summary == run.at->summary)
    run.count++;
  return run;
}

EntryRun first_kernel(const shadowopt_report *report) { return entries_from(report, 0); }

EntryRun next_kernel(const shadowopt_report *report, EntryRun previous) {
  return entries_from(report, (int)(previous.at - report->entries.at) + previous.count);
}

bool lists(const char *list, const char *word) {
  for (const char *at = list ? strstr(list, word) : NULL; at; at = strstr(at + 1, word))
    if ((at == list || at[-1] == ',') && (at[strlen(word)] == ',' || !at[strlen(word)])) return true;
  return false;
}

const char *kind_name(shadowopt_remark_kind kind) {
  static const char *const names[] = {[SHADOWOPT_APPLIED] = "applied",
                                      [SHADOWOPT_MISSED] = "missed",
                                      [SHADOWOPT_NOTE] = "note",
                                      [SHADOWOPT_WARNING] = "warning"};
  return names[kind];
}
