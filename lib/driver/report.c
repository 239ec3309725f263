#include "driver/report.h"

#include <llvm-c/DebugInfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *file_of(Arena *arena, LLVMMetadataRef location) {
  LLVMMetadataRef file = LLVMDIScopeGetFile(LLVMDILocationGetScope(location));
  unsigned length = 0;
  const char *name = file ? LLVMDIFileGetFilename(file, &length) : "";
  return arena_format(arena, "%.*s", (int)length, length ? name : "");
}

// atomicAdd is a wrapper in one of clang's or CUDA's headers, and the line to show is the one that calls it.
static bool is_in_cuda_header(Arena *arena, LLVMMetadataRef location) {
  const char *file = file_of(arena, location);
  return strstr(file, "__clang_cuda_") || strstr(file, "_atomic_functions.h");
}

void report_add(shadowopt_report *report, shadowopt_remark remark, LLVMMetadataRef location) {
  Arena *arena = &report->arena;
  const char **texts[] = {&remark.kernel,  &remark.name,      &remark.rewrites, &remark.subject,
                          &remark.message, &remark.condition, &remark.file};
  for (int i = 0; i < COUNT_OF(texts); i++) *texts[i] = arena_format(arena, "%s", *texts[i] ? *texts[i] : "");
  while (location && LLVMDILocationGetInlinedAt(location) && is_in_cuda_header(arena, location))
    location = LLVMDILocationGetInlinedAt(location);
  if (location) {
    remark.file = file_of(arena, location);
    remark.line = LLVMDILocationGetLine(location);
    remark.column = LLVMDILocationGetColumn(location);
  }
  PUSH(arena, report->entries, (Entry){remark, location});
}

LLVMMetadataRef report_location(const shadowopt_report *report, size_t index) {
  return report->entries.at[index].location;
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

enum { COLUMNS = 4 };

static void fill_row(Arena *arena, const shadowopt_remark *remark, const char *fields[COLUMNS]) {
  static const char *const results[] = {"applied", "missed", "note", "warning"};
  fields[0] =
      remark->line ? arena_format(arena, "%s:%u:%u", remark->file, remark->line, remark->column) : "-";
  fields[1] = *remark->subject ? remark->subject : "-";
  fields[2] = results[remark->kind];
  fields[3] = remark->name;
}

static void print_row(FILE *out, const char *const fields[COLUMNS], const int widths[COLUMNS],
                      const char *last) {
  for (int i = 0; i < COLUMNS; i++) (void)fprintf(out, "  %-*s", widths[i], fields[i]);
  (void)fprintf(out, "  %s\n", last);
}

static bool read_the_same(const shadowopt_remark *a, const shadowopt_remark *b) {
  const char *pairs[][2] = {{a->name, b->name},
                            {a->subject, b->subject},
                            {a->message, b->message},
                            {a->condition, b->condition},
                            {a->file, b->file}};
  for (int i = 0; i < COUNT_OF(pairs); i++)
    if (strcmp(pairs[i][0], pairs[i][1]) != 0) return false;
  return a->kind == b->kind && a->line == b->line && a->column == b->column;
}

// How many entries each row stands for; 0 for one that repeats an earlier row. Unrolling makes many.
static int *count_repeats(Arena *arena, const Entry *first, const Entry *end) {
  int *counts = NEW_ARRAY(arena, int, end - first);
  LIST(int) rows = {0};
  for (int i = 0; i < end - first; i++) {
    int row = i;
    EACH (earlier, rows)
      if (row == i && read_the_same(&first[*earlier].remark, &first[i].remark)) row = *earlier;
    if (row == i) PUSH(arena, rows, i);
    counts[row]++;
  }
  return counts;
}

static void print_kernel(FILE *out, const Entry *first, const Entry *end) {
  static const char *const headings[COLUMNS] = {"source", "buffer", "result", "name"};
  Arena arena = {0};
  const char *fields[COLUMNS];
  int widths[COLUMNS], accumulations = 0, rewritten = 0, indent = 0;
  for (int i = 0; i < COLUMNS; i++) widths[i] = (int)strlen(headings[i]);
  for (const Entry *entry = first; entry < end; entry++) {
    fill_row(&arena, &entry->remark, fields);
    for (int i = 0; i < COLUMNS; i++) widths[i] = max_int(widths[i], (int)strlen(fields[i]));
    accumulations += entry->remark.is_accumulation;
    rewritten += entry->remark.is_accumulation && entry->remark.kind == SHADOWOPT_APPLIED;
  }
  for (int i = 0; i < COLUMNS; i++) indent += widths[i] + 2;
  (void)fprintf(out, "kernel %s: %d of %d accumulations rewritten\n", first->remark.kernel, rewritten,
                accumulations);
  print_row(out, headings, widths, "detail");
  const char *condition = "";
  const int *counts = count_repeats(&arena, first, end);
  for (const Entry *entry = first; entry < end; entry++) {
    int count = counts[entry - first];
    if (!count) continue;
    fill_row(&arena, &entry->remark, fields);
    print_row(out, fields, widths,
              count == 1 ? entry->remark.message
                         : arena_format(&arena, "%s (%d times)", entry->remark.message, count));
    if (!*entry->remark.condition) continue;
    bool is_repeated = strcmp(condition, entry->remark.condition) == 0;
    condition = entry->remark.condition;
    (void)fprintf(out, "%*s  if %s\n", indent, "", is_repeated ? "the same holds" : condition);
  }
  arena_release(&arena);
}

char *shadowopt_report_text(const shadowopt_report *report) {
  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream(&text, &length);
  if (!out) return NULL;
  if (!report->entries.count) (void)fputs("no accumulations in NVPTX code\n", out);
  for (int first = 0, end = 0; first < report->entries.count; first = end) {
    const Entry *all = report->entries.at;
    while (end < report->entries.count && strcmp(all[end].remark.kernel, all[first].remark.kernel) == 0)
      end++;
    if (first) (void)fputc('\n', out);
    print_kernel(out, &all[first], &all[end]);
  }
  (void)fclose(out);
  return text;
}
