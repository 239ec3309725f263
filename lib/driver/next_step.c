// Picks, of all that is left in a kernel, what is likely to cost the most.
#include "driver/digest.h"

#include "driver/text.h"

#include <string.h>

#define TIME_IT "measure the gain with 'shadowopt time'"

// From what matters least.
typedef enum {
  NOTHING,
  SLOW_LOOP,      // a loop that was not fused, or work that was not dropped
  SCATTERED,      // an atomic that threads seldom meet at
  OVERFLOW,       // a tape that may outgrow the stack
  SHARED_BY_DATA, // an atomic that they may all meet at, if the data say so
  HELD_BACK,      // the whole kernel lacks some rewrites
  POOLED_TAPE,
  UNSEEN,
  CONTENDED_ATOMIC,
  CAUSE_OF_CONTENTION,
  ALLOCATED_TAPE,
  WRONG
} Rank;

const char *reason_of(Arena *arena, const char *message, const char **cure) {
  static const char prefix[] = "stays atomic: ";
  if (starts_with(message, prefix)) message += strlen(prefix);
  const char *end = strstr(message, "; ");
  *cure = end ? end + strlen("; ") : NULL;
  return end ? arena_format(arena, "%.*s", (int)(end - message), message) : message;
}

static bool is_named(const Entry *entry, const char *names) {
  return entry->obstacle_name && lists(names, entry->obstacle_name);
}

bool is_about_tape(const Entry *entry) {
  return is_named(entry, "tape-escapes,tape-on-heap,tape-budget,no-checkpoints,tape-needed");
}

static Rank rank_of_atomic(const Entry *entry) {
  if (entry->remark.is_contended) return CONTENDED_ATOMIC;
  if (entry->remark.is_unjudged) return UNSEEN;
  if (entry->outcome == SUMMED_MAYBE && lists(entry->remark.rewrites, "match") &&
      !is_named(entry, "data-dependent"))
    return SCATTERED;
  if (entry->outcome == REMOVED || entry->outcome == SUMMED || !entry->obstacle ||
      is_named(entry, "cost,rounding"))
    return NOTHING;
  if (is_named(entry, "data-dependent")) return SHARED_BY_DATA;
  return entry->outcome == UNCHANGED ? SCATTERED : NOTHING;
}

static Rank rank_of(const Entry *entry, bool has_contention) {
  const shadowopt_remark *remark = &entry->remark;
  TapeCounts tapes = entry->summary->tapes;
  if (remark->kind == SHADOWOPT_WARNING) return WRONG;
  if (remark->is_accumulation || remark->is_contended || remark->is_unjudged) return rank_of_atomic(entry);
  if (is_about_tape(entry)) return tapes.allocated ? ALLOCATED_TAPE : tapes.pooled ? POOLED_TAPE : NOTHING;
  if (is_named(entry, "target,registers,several-entries") && has_contention) return CAUSE_OF_CONTENTION;
  // Early loads are tuning.
  if (is_named(entry, "registers") && strstr(remark->message, "load early")) return SLOW_LOOP;
  if (is_named(entry, "target,registers,several-entries,one-body")) return HELD_BACK;
  if (lists(remark->rewrites, "pages")) return OVERFLOW;
  if (lists(remark->rewrites, "stack-tape") && tapes.overflowing && strstr(remark->message, "if longer"))
    return OVERFLOW;
  return entry->obstacle ? SLOW_LOOP : NOTHING;
}

// Of the reasons for one tape, the last stage's is the one to act on. Elsewhere one with a cure is.
static int weight_within_rank(const Entry *entry) {
  return 2 * is_named(entry, "tape-escapes,tape-on-heap,tape-budget") +
         (entry->obstacle && strstr(entry->obstacle, "; "));
}

static bool are_alike(const Entry *a, const Entry *b) {
  return a->obstacle_name && b->obstacle_name && strcmp(a->obstacle_name, b->obstacle_name) == 0 &&
         (a->outcome == SUMMED_MAYBE) == (b->outcome == SUMMED_MAYBE);
}

static const char *at_place(Arena *arena, const char *text, const Entry *entry) {
  const shadowopt_remark *remark = &entry->remark;
  return remark->line ? arena_format(arena, "%s (%s)", text, place_of(arena, remark->file, remark->line))
                      : text;
}

// "3 atomics on d_x and d_y (f.cu:12)"
static const char *describe_atomics_like(Arena *arena, EntryRun entries, const Entry *model) {
  enum { WIDEST_BUFFERS = 48 };
  NameList buffers = {0};
  int count = 0;
  EACH (entry, entries)
    if (entry == model || (entry->remark.is_accumulation && rank_of_atomic(entry) == rank_of_atomic(model) &&
                           are_alike(entry, model))) {
      add_name(arena, &buffers, entry->remark.subject);
      count++;
    }
  const char *text = counted(arena, count, model->remark.is_contended ? "contended atomic" : "atomic");
  if (buffers.count) text = arena_join(arena, text, " on ", fit_names(arena, &buffers, WIDEST_BUFFERS));
  return at_place(arena, text, model);
}

static NextStep step_for_atomics(Arena *arena, EntryRun entries, const Entry *entry, Rank rank) {
  NextStep step = {entry->obstacle_name ? entry->obstacle_name : entry->remark.name};
  const char *reason =
      reason_of(arena, entry->obstacle ? entry->obstacle : entry->remark.message, &step.cure);
  if (rank == SHARED_BY_DATA && entry->outcome == SUMMED_MAYBE) {
    reason = "the address is read from memory, so the gain depends on the data";
    step.cure = "if many threads share an address, sort the work by it; if none do, use shadowopt::unique or "
                "no-match";
  } else if (entry->outcome == SUMMED_MAYBE && rank == SCATTERED) {
    reason = "the lanes look for equal addresses, which pays only where they find many";
    step.cure = TIME_IT ", with and without no-match";
  } else if (rank <= SHARED_BY_DATA && !step.cure) {
    step.cure = "that costs little unless many threads meet there; " TIME_IT;
  }
  if (rank == CONTENDED_ATOMIC && !step.cure) step.cure = entry->summary->cure_for_contention;
  if (rank == CONTENDED_ATOMIC && !step.cure)
    step.cure = "sum across the warp in the source, and let one lane make the update";
  step.left = arena_join(arena, describe_atomics_like(arena, entries, entry), ": ", reason);
  return step;
}

NextStep next_step(Arena *arena, EntryRun entries) {
  bool has_contention = false;
  EACH (entry, entries) has_contention |= entry->remark.is_contended != 0;
  const Entry *worst = NULL;
  Rank rank = NOTHING;
  EACH (entry, entries) {
    if (strcmp(entry->remark.name, "done") == 0)
      return (NextStep){"done", NULL, "for a report, give ShadowOpt the module that this one was made from"};
    Rank own = rank_of(entry, has_contention);
    if (own < rank || !own || (own == rank && weight_within_rank(entry) <= weight_within_rank(worst)))
      continue;
    worst = entry;
    rank = own;
  }
  bool changed = entries.at->summary->changed;
  TapeCounts tapes = entries.at->summary->tapes;
  const char *cure = entries.at->summary->cure_for_tapes;
  if (rank < POOLED_TAPE && rank != HELD_BACK && (tapes.allocated || tapes.pooled))
    return (NextStep){"tape-on-heap", "a tape stays on the heap", cure ? cure : TIME_IT};
  if (!worst) return (NextStep){NULL, "nothing that is expected to cost much", changed ? TIME_IT : NULL};

  NextStep step = {worst->remark.name};
  if (worst->remark.is_accumulation || worst->remark.is_contended) {
    step = step_for_atomics(arena, entries, worst, rank);
  } else if (rank == OVERFLOW) {
    step.left = at_place(arena, reason_of(arena, worst->remark.message, &step.cure), worst);
    step.cure = "if your loops are longer than that, raise tape-stack=BYTES";
  } else {
    const char *reason = reason_of(arena, worst->remark.message, &step.cure);
    // The warning has a row of its own.
    step.left =
        rank == WRONG ? NULL : at_place(arena, arena_join(arena, worst->remark.subject, ": ", reason), worst);
  }
  if (!step.cure) step.cure = changed ? "no cure is known; " TIME_IT : "no cure is known";
  return step;
}
