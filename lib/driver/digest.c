#include "driver/digest.h"

#include "driver/text.h"
#include "guard/names.h"

#include <inttypes.h>
#include <string.h>

enum { WIDEST_PLACE = 32, LABEL_WIDTH = 8, ROW_INDENT = 2 + LABEL_WIDTH + 1 };

const char *place_of(Arena *arena, const char *file, unsigned line) {
  const char *slash = strrchr(file, '/');
  return arena_format(arena, "%s:%u", shorten(arena, slash ? slash + 1 : file, WIDEST_PLACE), line);
}

static bool has_rewrite(const Entry *entry, const char *rewrite) {
  return lists(entry->remark.rewrites, rewrite);
}

static bool any_named(EntryRun entries, const char *name) {
  EACH (entry, entries)
    if (strcmp(entry->remark.name, name) == 0) return true;
  return false;
}

const char *heading_of(Arena *arena, EntryRun entries, bool with_place, int width) {
  const Summary *summary = entries.at->summary;
  const char *state = summary->changed                ? "rewritten"
                      : any_named(entries, "done")    ? "already rewritten"
                      : any_named(entries, "skipped") ? "skipped"
                                                      : "left as it is";
  const char *rest =
      with_place && summary->line
          ? arena_format(arena, " (%s): %s", place_of(arena, summary->file, summary->line), state)
          : arena_format(arena, ": %s", state);
  const char *kind = summary->is_kernel ? "kernel" : "function";
  int room = width - (int)(strlen(kind) + 1 + strlen(rest));
  return arena_format(
      arena, "%s %s%s", kind,
      shorten(arena, demangled(arena, entries.at->remark.kernel), max_int(room, WIDEST_PLACE)), rest);
}

const char *format_row(Arena *arena, Row row, int tail) {
  return arena_format(arena, "  %-*s %s", LABEL_WIDTH, row.label,
                      wrap_text(arena, row.text, ROW_INDENT, ROW_INDENT, tail));
}

void count_outcomes(EntryRun entries, int counts[OUTCOMES]) {
  memset(counts, 0, OUTCOMES * sizeof *counts);
  EACH (entry, entries) counts[entry->outcome] += entry->remark.is_accumulation != 0;
}

static const char *describe_atomics(Arena *arena, EntryRun entries) {
  static const char *const phrases[] = {[SUMMED] = "summed across threads first",
                                        [SUMMED_MAYBE] =
                                            "summed first where threads turn out to share an address",
                                        [CHEAPENED] = "made cheaper",
                                        [UNCHANGED] = "unchanged"};
  int counts[OUTCOMES], after = 0;
  count_outcomes(entries, counts);
  for (int outcome = UNCHANGED; outcome < REMOVED; outcome++) after += counts[outcome];
  const char *parts = NULL;
  for (int outcome = SUMMED; outcome >= UNCHANGED; outcome--) {
    if (!counts[outcome]) continue;
    parts = arena_join(arena, parts, ", ",
                       counts[outcome] == after
                           ? phrases[outcome]
                           : arena_format(arena, "%d %s", counts[outcome], phrases[outcome]));
  }
  if (!after && !counts[REMOVED]) return NULL;
  const char *text = arena_format(arena, "%d before, %d after", after + counts[REMOVED], after);
  return parts ? arena_join(arena, text, ": ", parts) : text;
}

static const char *describe_tapes(Arena *arena, EntryRun entries) {
  static const struct {
    const char *rewrite, *phrase;
  } ways[] = {{"recompute", "recomputed"},
              {"fuse", "shrunk by fusing loops"},
              {"checkpoint", "replayed from checkpoints"},
              {"pages", "kept on the stack and in pages"},
              {"stack-tape", "kept on the stack"}};
  TapeCounts tapes = entries.at->summary->tapes;
  if (!tapes.before) return NULL;
  int after = tapes.allocated + tapes.pooled;
  NameList how = {0};
  for (int i = 0; i < COUNT_OF(ways) && after < tapes.before; i++)
    EACH (entry, entries)
      if (has_rewrite(entry, ways[i].rewrite) && strstr(entry->remark.message, "tape"))
        add_name(arena, &how, ways[i].phrase);
  const char *text = arena_format(arena, "%d on the heap before, %d after", tapes.before, after),
             *parts = NULL;
  if (tapes.allocated) parts = arena_format(arena, "%d with a malloc in each thread", tapes.allocated);
  if (tapes.pooled)
    parts =
        arena_join(arena, parts, "; ", arena_format(arena, "%d in slabs that share a malloc", tapes.pooled));
  if (how.count)
    parts = arena_join(
        arena, parts, "; ",
        arena_format(arena, "%s%s", after ? "the rest " : "", list_in_words(arena, &how, how.count)));
  if (tapes.overflowing) parts = arena_join(arena, parts, ", ", "with the heap as a last resort");
  return parts ? arena_join(arena, text, ": ", parts) : text;
}

static const char *describe_guard_row(Arena *arena, const Summary *summary) {
  if (!summary->guard) return "none: every launch runs the new code";
  return arena_format(arena, "the new code runs if %s. Other launches run %s", summary->guard,
                      summary->has_fast_fallback ? "only the rewrites that need no test" : "the original");
}

static const char *describe_growth(Arena *arena, int64_t before, int64_t after, const char *what) {
  if (after <= before) return arena_format(arena, "no %s", what);
  return arena_format(arena, "%" PRId64 " bytes of %s", after - before, what);
}

static const char *describe_added(Arena *arena, const Summary *summary) {
  Resources before = summary->before, after = summary->after;
  const char *text = "registers not counted";
  if (after.registers)
    text = arena_format(arena, "registers from %d to %d", before.registers, after.registers);
  if (summary->register_bound) text = arena_format(arena, "%s (held to %d)", text, summary->register_bound);
  text = arena_join(arena, text, ", ", describe_growth(arena, before.shared, after.shared, "shared memory"));
  // Variables that never live together share their bytes, which only the code generator works out.
  bool is_bound = !after.registers && after.stack > before.stack;
  text = arena_join(arena, text, is_bound ? ", at most " : ", ",
                    describe_growth(arena, before.stack, after.stack, "stack"));
  if (after.spills > before.spills)
    text = arena_join(arena, text, ", ", describe_growth(arena, before.spills, after.spills, "spills"));
  return text;
}

static void add_row(Arena *arena, RowList *rows, const char *label, const char *text) {
  if (text) PUSH(arena, *rows, (Row){label, text});
}

static void add_warnings(Arena *arena, RowList *rows, EntryRun entries) {
  enum { MOST_WARNINGS = 2 };
  int count = 0;
  EACH (entry, entries) {
    const shadowopt_remark *remark = &entry->remark;
    if (remark->kind != SHADOWOPT_WARNING || ++count > MOST_WARNINGS) continue;
    const char *cure = NULL,
               *text = arena_join(arena, remark->subject, ": ", reason_of(arena, remark->message, &cure));
    add_row(arena, rows, "warning",
            remark->line ? arena_join(arena, place_of(arena, remark->file, remark->line), ": ", text) : text);
  }
  if (count > MOST_WARNINGS)
    add_row(arena, rows, "warning", arena_format(arena, "and %d more", count - MOST_WARNINGS));
}

RowList summary_rows(Arena *arena, EntryRun entries) {
  const Summary *summary = entries.at->summary;
  RowList rows = {0};
  add_row(arena, &rows, "atomics", describe_atomics(arena, entries));
  add_row(arena, &rows, "tapes", describe_tapes(arena, entries));
  if (summary->is_measured) {
    add_row(arena, &rows, "guard", describe_guard_row(arena, summary));
    add_row(arena, &rows, "added", describe_added(arena, summary));
  }
  add_warnings(arena, &rows, entries);
  NextStep step = next_step(arena, entries);
  add_row(arena, &rows, "left", step.left);
  add_row(arena, &rows, "next", step.cure);
  return rows;
}
