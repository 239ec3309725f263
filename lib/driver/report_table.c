// The report as a table for scripts: a row for each remark, however long.
#include "driver/report.h"
#include "driver/text.h"

#include <string.h>

enum { COLUMNS = 4 };

static void fill_row(Arena *arena, const shadowopt_remark *remark, const char *fields[COLUMNS]) {
  fields[0] =
      remark->line ? arena_format(arena, "%s:%u:%u", remark->file, remark->line, remark->column) : "-";
  fields[1] = *remark->subject ? remark->subject : "-";
  fields[2] = kind_name(remark->kind);
  fields[3] = remark->name;
}

static void print_row(FILE *out, const char *const fields[COLUMNS], const int widths[COLUMNS],
                      const char *last) {
  for (int i = 0; i < COLUMNS; i++) (void)fprintf(out, "  %-*s", widths[i], fields[i]);
  (void)fprintf(out, "  %s\n", last);
}

static void print_kernel(FILE *out, EntryRun entries) {
  static const char *const headings[COLUMNS] = {"source", "buffer", "result", "name"};
  Arena arena = {0};
  const char *fields[COLUMNS];
  int widths[COLUMNS], accumulations = 0, rewritten = 0, indent = 0;
  for (int i = 0; i < COLUMNS; i++) widths[i] = (int)strlen(headings[i]);
  EACH (entry, entries) {
    fill_row(&arena, &entry->remark, fields);
    for (int i = 0; i < COLUMNS; i++) widths[i] = max_int(widths[i], (int)strlen(fields[i]));
    accumulations += entry->remark.is_accumulation;
    rewritten += entry->remark.is_accumulation && entry->remark.kind == SHADOWOPT_APPLIED;
  }
  for (int i = 0; i < COLUMNS; i++) indent += widths[i] + 2;
  (void)fprintf(out, "kernel %s: %d of %d accumulations rewritten\n", entries.at->remark.kernel, rewritten,
                accumulations);
  print_row(out, headings, widths, "detail");
  const char *condition = "";
  const int *counts = count_repeats(&arena, entries);
  EACH (entry, entries) {
    int count = counts[entry - entries.at];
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

static void print_table(FILE *out, const shadowopt_report *report) {
  if (!report->entries.count) (void)fputs("no accumulations in NVPTX code\n", out);
  for (EntryRun entries = first_kernel(report); entries.count; entries = next_kernel(report, entries)) {
    if (entries.at != report->entries.at) (void)fputc('\n', out);
    print_kernel(out, entries);
  }
}

char *shadowopt_report_text(const shadowopt_report *report) { return print_to_string(print_table, report); }
