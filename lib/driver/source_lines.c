#include "driver/digest.h"

#include "driver/text.h"

#include <stdlib.h>
#include <string.h>

// A remark is known by the first of its rewrites that stands here. One that is not here gives its own words.
static const struct {
  const char *rewrite, *phrase;
} phrases[] = {
    {"zero-addend", "dropped as adding zero"},
    {"unwanted", "dropped as unwanted"},
    {"unread", "dropped as unread"},
    {"transpose", "turned into a gather"},
    {"own-tile", "kept in registers"},
    {"local", "made plain, on the stack"},
    {"plain", "made plain"},
    {"table", "summed in shared memory where that pays"},
    {"match", "summed where lanes share an address"},
    {"broadcast", "summed in launches that share the address"},
    {"block-sum", "summed across the block"},
    {"columns", "summed across the block"},
    {"warp-sum", "summed across the warp"},
    {"rows", "merged across the block"},
    {"neighbours", "merged with the next lanes'"},
    {"fold", "summed over several blocks"},
    {"promote", "summed in a register across the loop"},
    {"forward", "merged with another access"},
    {"vector", "combined into vectors"},
    {"skip-zero", "skipped when adding zero"},
    {"swap-loops", "read from a compare-and-swap loop"},
};

enum { TAPE_WEIGHT = 4 };

// For the remarks that are no accumulation's. Those without a weight are tuning.
static const struct {
  const char *rewrite, *phrase;
  int weight;
} other_phrases[] = {
    {"recompute", "tape recomputed", TAPE_WEIGHT},
    {"checkpoint", "tape replayed from checkpoints", TAPE_WEIGHT},
    {"pages", "tape grown by pages", TAPE_WEIGHT},
    {"stack-tape", "tape kept on the stack", TAPE_WEIGHT},
    {"pool-tape", "long tapes kept in slabs", TAPE_WEIGHT},
    {"fuse", "loops fused", 2},
    {"remember", "forward values reused", 2},
    {"unwanted", "unwanted write dropped", 2},
    {"unread", "unread write dropped"},
    {"zero-addend", "sum with zero dropped"},
    {"approximate", "approximate division or root"},
    {"batch", "loads of several trips batched"},
    {"cells", "fields read as constants"},
    {"early", "loads issued early"},
    {"hoist", "loads issued early"},
    {"prefetch", "loads issued early"},
    {"fold", "blocks folded"},
    {"forward", "loads and stores merged"},
    {"promote", "value kept in a register"},
    {"reroll", "loop rolled up"},
    {"seed", "seed zeroed after its load"},
    {"steady", "seed read once"},
    {"vector", "vector loads or stores"},
    {"scope", "atomics narrowed to device scope"},
    {"warm", "late loads prefetched"},
    {"lookahead", "later trips prefetched"},
    {"rejoin", "lanes kept together"},
    {"remat", "cheap values computed again"},
    {"zip", "tapes merged"},
    {"rebase", "addresses share a base"},
    {"spellings", "inline PTX rewritten"},
    {"warp-barrier", "barrier narrowed to a warp"},
    {"tile-zero", "shared memory zeroed in parallel"},
    {"thread-guard", "threads test their own overlap"},
    {"orderings", "memory ordering legalised"},
};

// Why an atomic stays, for those reasons that have a short form.
static const struct {
  const char *name, *phrase;
} reasons[] = {
    {"cost", "kept, as cheap as a plain update"},
    {"data-dependent", "kept, as the address is read from memory"},
    {"may-collide", "kept, as threads may share the address"},
    {"may-alias", "kept, as buffers may overlap"},
    {"result-used", "kept, as the result is used"},
    {"unknown-call", "kept, as a call may touch the address"},
};

typedef struct {
  const char *text;
  int atomics, weight;
} Phrase;

static const char *first_clause(Arena *arena, const char *message) {
  return arena_format(arena, "%.*s", (int)strcspn(message, ",;:"), message);
}

static Phrase phrase_of_atomic(Arena *arena, const Entry *entry) {
  static const int weights[] = {
      [UNCHANGED] = 3, [CHEAPENED] = 3, [SUMMED_MAYBE] = 5, [SUMMED] = 6, [REMOVED] = 3};
  const shadowopt_remark *remark = &entry->remark;
  Phrase phrase = {NULL, 1, weights[entry->outcome]};
  if (remark->is_contended) return (Phrase){"kept, and contended", 1, 8};
  if (entry->outcome == UNCHANGED) {
    for (int i = 0; i < COUNT_OF(reasons) && !phrase.text; i++)
      if (strcmp(remark->name, reasons[i].name) == 0) phrase.text = reasons[i].phrase;
    if (!phrase.text) phrase.text = arena_format(arena, "kept (%s)", remark->name);
    return phrase;
  }
  // Those that remove an atomic come first, and say nothing of one that some trips still run.
  for (int i = entry->outcome == REMOVED ? 0 : 1; i < COUNT_OF(phrases) && !phrase.text; i++)
    if (lists(remark->rewrites, phrases[i].rewrite)) phrase.text = phrases[i].phrase;
  if (!phrase.text) phrase.text = first_clause(arena, remark->message);
  return phrase;
}

// Its text is NULL for what the summary tells better.
static Phrase phrase_of(Arena *arena, const Entry *entry) {
  const shadowopt_remark *remark = &entry->remark;
  if (remark->is_accumulation) return phrase_of_atomic(arena, entry);
  if (remark->kind != SHADOWOPT_APPLIED) return (Phrase){0};
  for (int i = 0; i < COUNT_OF(other_phrases); i++)
    if (strcmp(remark->name, other_phrases[i].rewrite) == 0)
      return !remark->line && other_phrases[i].weight == TAPE_WEIGHT
                 ? (Phrase){0}
                 : (Phrase){other_phrases[i].phrase, 0, remark->line ? other_phrases[i].weight : 0};
  return (Phrase){first_clause(arena, remark->message)};
}

typedef struct {
  const Entry *entry;
  Phrase phrase;
} Item;

static int compare_places(const shadowopt_remark *a, const shadowopt_remark *b) {
  if (!a->line || !b->line) return a->line || b->line ? !a->line - !b->line : strcmp(a->subject, b->subject);
  int order = strcmp(a->file, b->file);
  return order ? order : (a->line > b->line) - (a->line < b->line);
}

static int compare_items(const void *left, const void *right) {
  const Item *a = left, *b = right;
  int order = compare_places(&a->entry->remark, &b->entry->remark);
  if (!order) order = b->phrase.weight - a->phrase.weight;
  if (!order) order = strcmp(a->phrase.text, b->phrase.text);
  return order ? order : (a->entry > b->entry) - (a->entry < b->entry);
}

// The items are of one place, and sorted.
static SourceLine line_of(Arena *arena, const Item *items, int count) {
  SourceLine line = {items->entry, .weight = items->phrase.weight};
  NameList buffers = {0};
  for (int i = 0, atomics = 0; i < count; i++) {
    Phrase phrase = items[i].phrase;
    add_name(arena, &buffers, items[i].entry->remark.subject);
    line.has_rewrite |= items[i].entry->remark.kind == SHADOWOPT_APPLIED && (phrase.weight || !line.weight);
    atomics += phrase.atomics;
    if (i + 1 < count && strcmp(items[i + 1].phrase.text, phrase.text) == 0) continue;
    const char *text =
        arena_join(arena, atomics ? counted(arena, atomics, "atomic") : NULL, " ", phrase.text);
    PUSH(arena, line.clauses, (Clause){buffers, text, phrase.weight});
    buffers = (NameList){0};
    atomics = 0;
  }
  return line;
}

SourceLineList source_lines(Arena *arena, EntryRun entries) {
  LIST(Item) items = {0};
  EACH (entry, entries) {
    Phrase phrase = phrase_of(arena, entry);
    if (phrase.text) PUSH(arena, items, (Item){entry, phrase});
  }
  if (items.count) qsort(items.at, (size_t)items.count, sizeof *items.at, compare_items);
  SourceLineList lines = {0};
  for (int first = 0, end = 0; first < items.count; first = end) {
    while (end < items.count && !compare_places(&items.at[first].entry->remark, &items.at[end].entry->remark))
      end++;
    PUSH(arena, lines, line_of(arena, &items.at[first], end - first));
  }
  return lines;
}

const char *fit_names(Arena *arena, const NameList *names, int width) {
  int shown = 3;
  while (shown > 1 && (int)strlen(list_in_words(arena, names, shown)) > width) shown--;
  return shorten(arena, list_in_words(arena, names, shown), width);
}

const char *describe_line(Arena *arena, const SourceLine *line, int width) {
  enum { LEAST_NAME = 12 };
  static const char more[] = "; ...";
  int count = 0;
  EACH (clause, line->clauses) count += clause->weight || !line->weight;
  const char *text = NULL, *last_names = "";
  for (int i = 0; i < count; i++) {
    const Clause *clause = &line->clauses.at[i];
    int reserved = i + 1 < count ? (int)strlen(more) : 0;
    int room = width - reserved - (int)strlen(clause->text) - (int)strlen(": ");
    const char *names = fit_names(arena, &clause->buffers, max_int(room, LEAST_NAME));
    const char *longer =
        arena_join(arena, text, "; ",
                   arena_join(arena, strcmp(names, last_names) != 0 ? names : "", ": ", clause->text));
    if (text && (int)strlen(longer) + reserved > width) return arena_format(arena, "%s%s", text, more);
    text = longer;
    last_names = names;
  }
  return text;
}
