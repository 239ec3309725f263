// The report for people.
#include "driver/digest.h"
#include "driver/text.h"

#include <string.h>

// With the rows, these fill a screen of 24 lines.
enum { MOST_SOURCE_LINES = 8, MOST_TUNINGS = 4 };

static void print_row(FILE *out, Arena *arena, const char *label, const char *text) {
  (void)fprintf(out, "%s\n", format_row(arena, (Row){label, text}, 0));
}

static const char *place_of_line(Arena *arena, const SourceLine *line) {
  const shadowopt_remark *remark = &line->first->remark;
  return remark->line ? place_of(arena, remark->file, remark->line) : "";
}

// The weightiest lines, in their order.
static SourceLineList lines_to_show(Arena *arena, const SourceLineList *lines, int *left_out) {
  SourceLineList shown = {0};
  *left_out = 0;
  EACH (line, *lines) {
    if (!line->weight) continue;
    PUSH(arena, shown, *line);
    if (shown.count <= MOST_SOURCE_LINES) continue;
    int lightest = 0;
    for (int i = 1; i < shown.count; i++)
      if (shown.at[i].weight <= shown.at[lightest].weight) lightest = i;
    memmove(&shown.at[lightest], &shown.at[lightest + 1],
            (size_t)(--shown.count - lightest) * sizeof *shown.at);
    ++*left_out;
  }
  return shown;
}

static void print_source_lines(FILE *out, Arena *arena, EntryRun entries) {
  SourceLineList lines = source_lines(arena, entries);
  NameList tunings = {0};
  EACH (line, lines)
    EACH (clause, line->clauses)
      if (!clause->weight) add_name(arena, &tunings, clause->text);
  const char *also = NULL;
  for (int i = 0; i < min_int(tunings.count, MOST_TUNINGS); i++)
    also = arena_join(arena, also, "; ", tunings.at[i]);
  if (tunings.count > MOST_TUNINGS)
    also = arena_format(arena, "%s; %d more", also, tunings.count - MOST_TUNINGS);
  if (also) print_row(out, arena, "also", also);
  int left_out = 0, width = 0;
  SourceLineList shown = lines_to_show(arena, &lines, &left_out);
  EACH (line, shown) width = max_int(width, (int)strlen(place_of_line(arena, line)));
  int start = 4 + (width ? width + 2 : 0);
  EACH (line, shown) {
    const char *text = describe_line(arena, line, TEXT_WIDTH - start);
    const char *row = arena_format(arena, "%-*s%s", start - 4, place_of_line(arena, line), text);
    (void)fprintf(out, "    %s\n", wrap_text(arena, row, 4, start, 0));
  }
  if (left_out) (void)fprintf(out, "    and %d more, which the full report has\n", left_out);
}

static void print_remarks(FILE *out, Arena *arena, EntryRun entries) {
  enum { INDENT = 6 };
  print_row(out, arena, "symbol", entries.at->remark.kernel);
  const int *counts = count_repeats(arena, entries);
  EACH (entry, entries) {
    const shadowopt_remark *remark = &entry->remark;
    int count = counts[entry - entries.at];
    if (!count) continue;
    const char *head =
        remark->line ? arena_format(arena, "%s:%u:%u", remark->file, remark->line, remark->column) : NULL;
    head = arena_join(arena, head, ": ", arena_format(arena, "%s %s", kind_name(remark->kind), remark->name));
    if (*remark->subject) head = arena_join(arena, head, ": ", remark->subject);
    if (count > 1) head = arena_format(arena, "%s (%d times)", head, count);
    (void)fprintf(out, "    %s\n", wrap_text(arena, head, 4, INDENT, 0));
    (void)fprintf(out, "%*s%s\n", INDENT, "", wrap_text(arena, remark->message, INDENT, INDENT, 0));
    if (*remark->condition)
      (void)fprintf(out, "%*sif %s\n", INDENT, "",
                    wrap_text(arena, remark->condition, INDENT + 3, INDENT + 3, 0));
  }
}

static bool is_numbered(const char *subject) {
  return starts_with(subject, "arg") && subject[3] >= '0' && subject[3] <= '9';
}

// How to get what this report had to do without.
static void print_hints(FILE *out, Arena *arena, const shadowopt_report *report) {
  bool has_lines = false, lacks_names = false, has_counts = false, wants_counts = false;
  EACH (entry, report->entries) {
    has_lines |= entry->remark.line || entry->summary->line;
    lacks_names |= is_numbered(entry->remark.subject);
    has_counts |= entry->summary->after.registers > 0;
    wants_counts |= entry->summary->is_measured;
  }
  NameList hints = {0};
  if (!has_lines) add_name(arena, &hints, "source lines need -gline-tables-only");
  if (lacks_names) add_name(arena, &hints, "names need -fno-discard-value-names");
  if (wants_counts && !has_counts)
    add_name(arena, &hints,
             report->counted_kernels ? "registers need ptxas" : "registers need count-registers and ptxas");
  const char *text = NULL;
  EACH (hint, hints) text = arena_join(arena, text, "; ", *hint);
  if (text) (void)fprintf(out, "\nnote: %s\n", wrap_text(arena, text, (int)strlen("note: "), 2, 0));
}

static void print_summary(FILE *out, const shadowopt_report *report) {
  Arena arena = {0};
  for (EntryRun entries = first_kernel(report); entries.count; entries = next_kernel(report, entries)) {
    if (entries.at != report->entries.at) (void)fputc('\n', out);
    (void)fprintf(out, "%s\n", wrap_text(&arena, heading_of(&arena, entries, true, TEXT_WIDTH), 0, 2, 0));
    RowList rows = summary_rows(&arena, entries);
    EACH (row, rows) print_row(out, &arena, row->label, row->text);
    (report->is_full ? print_remarks : print_source_lines)(out, &arena, entries);
    arena_rewind(&arena, (Arena){0});
  }
  if (report->entries.count)
    print_hints(out, &arena, report);
  else
    (void)fputs(report->is_nvptx
                    ? "no kernel has a float atomic, a tape or a seed that ShadowOpt can improve\n"
                    : "the module is not for NVPTX, so ShadowOpt did not look at it\n",
                out);
  arena_release(&arena);
}

char *shadowopt_report_summary(const shadowopt_report *report) {
  return print_to_string(print_summary, report);
}
