#include "driver/options.h"

#include "shadowopt/shadowopt.h"
#include "stage/stage.h"
#include "target/costs.h"

#include <stdlib.h>
#include <string.h>

#define TAPE_STACK "tape-stack="
#define TAPE_RESERVE "tape-reserve="
#define MAX_REGISTERS "max-registers="
#define FOLD_THREADS "fold-threads="
#define PRINT_AFTER "print-after="
#define STOP_AFTER "stop-after="
enum { MAX_TAPE_STACK = 64 * 1024, MAX_TAPE_RESERVE = 1 << 30 };

static const struct {
  const char *word, *purpose;
  size_t field;
} flags[] = {
    {"always-plain", "turn every atomic that no other thread can meet into load, add and store",
     offsetof(Options, always_plain)},
    {"no-guard", "make only the rewrites that need no run-time test", offsetof(Options, no_guard)},
    {"no-ptxas", "estimate a kernel's registers, and never ask ptxas", offsetof(Options, no_ptxas)},
    {"concurrent-launches", "do not assume that a launch is alone in updating its shadows",
     offsetof(Options, concurrent_launches)},
    {"no-reassociate", "do not regroup sums, and flush denormals as the atomic does",
     offsetof(Options, no_reassociate)},
    {"strict-ordering", "do not assume that seq_cst atomics are CUDA's relaxed ones",
     offsetof(Options, strict_ordering)},
    {"sum-in-functions", "also sum in device functions whose callers are in other files",
     offsetof(Options, sum_in_functions)},
    {"before-link", "leave kernels that call other files' code for a run after linking",
     offsetof(Options, before_link)},
    {"full-remarks", "report every remark with its conditions, and not only a summary",
     offsetof(Options, full_remarks)},
    {"count-registers", "ask ptxas for the registers before and after, for the report",
     offsetof(Options, count_registers)},
    {"audit-atomics", "also report contended integer atomics, and calls that may hide one",
     offsetof(Options, audit_atomics)},
    {"no-lost-adjoints", "do not warn of an adjoint that is added to a parameter passed by value",
     offsetof(Options, no_lost_adjoints)},
    {"print-facts", "print each access's address, divergence and bounds in place of the IR",
     offsetof(Options, print_facts)},
    {"verify-each", "verify the IR after each stage", offsetof(Options, verify_each)},
};

typedef struct {
  Arena *arena;
  const char *text;
  bool with_purposes;
} Listing;

static void list_option(Listing *list, const char *word, const char *purpose) {
  if (list->with_purposes) word = arena_format(list->arena, "  %-21s %s\n", word, purpose);
  list->text = arena_join(list->arena, list->text, list->with_purposes ? "" : ", ", word);
}

static const char *list_options(Arena *arena, bool with_purposes) {
  Listing list = {arena, NULL, with_purposes};
  for (int i = 0; i < COUNT_OF(flags); i++) list_option(&list, flags[i].word, flags[i].purpose);
  list_option(&list, "only=PATTERN", "work only on the kernels whose name matches; * and ? as in a shell");
  list_option(&list, "skip=PATTERN", "leave the kernels whose name matches alone");
  list_option(&list, "kernel=PATTERN:WORDS", "give the kernels whose name matches options of their own");
  list_option(&list, "options-file=PATH", "read lines of 'PATTERN: WORDS' from a file");
  list_option(&list, TAPE_STACK "BYTES",
              arena_format(arena, "stack for one thread's tapes (default %d)", TAPE_STACK_BYTES));
  list_option(&list, TAPE_RESERVE "BYTES",
              arena_format(arena, "memory of the module that longer tapes use before the heap (default %d)",
                           TAPE_RESERVE_BYTES));
  list_option(&list, MAX_REGISTERS "N", "the -maxrregcount that ptxas will get, or 0 for none");
  list_option(&list, FOLD_THREADS "N",
              arena_format(arena, "let blocks take over others' work while N threads stay busy (default %d)",
                           LEAST_FOLDED_THREADS));
  list_option(&list, PRINT_AFTER "STAGE", "print each kernel to stderr after that stage, 'input' or 'all'");
  list_option(&list, STOP_AFTER "N", "make only the first N changes to each kernel");
  Map listed = {0};
  for (int i = 0; i < step_count; i++) {
    const Stage *stage = steps[i].stage;
    if (stage->purpose && map_mark(arena, &listed, stage))
      list_option(&list, arena_format(arena, "no-%s", stage->name),
                  arena_format(arena, "do not %s", stage->purpose));
  }
  return list.text;
}

static const char *stage_named(const char *name) {
  for (int i = 0; i < step_count; i++)
    if (strcmp(name, steps[i].stage->name) == 0) return steps[i].stage->name;
  return NULL;
}

static const char *parse_printed(Arena *arena, const char *name, Options *options) {
  if (!stage_named(name) && strcmp(name, "input") != 0 && strcmp(name, "all") != 0)
    return arena_format(
        arena, "option '" PRINT_AFTER "%s' needs 'input', 'all' or the NAME of a no-NAME option", name);
  PUSH(arena, options->printed, name);
  return NULL;
}

// `word` is NAME=NUMBER.
static const char *parse_number(Arena *arena, const char *word, const char *unit, int most, int *result) {
  const char *digits = strchr(word, '=') + 1;
  char *end = NULL;
  long number = strtol(digits, &end, 10);
  if (end == digits || *end || number < 0 || number > most)
    return arena_format(arena, "option '%s' needs a number of %s from 0 to %d", word, unit, most);
  *result = (int)number;
  return NULL;
}

const char *apply_option(Arena *arena, const char *word, Options *options) {
  for (int i = 0; i < COUNT_OF(flags); i++)
    if (strcmp(word, flags[i].word) == 0) {
      *(bool *)((char *)options + flags[i].field) = true;
      return NULL;
    }
  const char *stage = starts_with(word, "no-") ? stage_named(word + strlen("no-")) : NULL;
  if (stage) {
    PUSH(arena, options->switched_off, stage);
    return NULL;
  }
  if (starts_with(word, PRINT_AFTER)) return parse_printed(arena, word + strlen(PRINT_AFTER), options);
  if (starts_with(word, STOP_AFTER))
    return parse_number(arena, word, "changes", INT32_MAX, &options->stop_after);
  if (starts_with(word, MAX_REGISTERS))
    return parse_number(arena, word, "registers", 255, &options->max_registers);
  if (starts_with(word, FOLD_THREADS))
    return parse_number(arena, word, "threads", INT32_MAX, &options->fold_threads);
  if (starts_with(word, TAPE_STACK))
    return parse_number(arena, word, "bytes", MAX_TAPE_STACK, &options->tape_stack_bytes);
  if (starts_with(word, TAPE_RESERVE))
    return parse_number(arena, word, "bytes", MAX_TAPE_RESERVE, &options->tape_reserve_bytes);
  return arena_format(arena, "unknown option '%s'; the valid options are %s", word,
                      list_options(arena, false));
}

Options default_options(void) {
  return (Options){.max_registers = -1,
                   .fold_threads = LEAST_FOLDED_THREADS,
                   .stop_after = -1,
                   .tape_stack_bytes = TAPE_STACK_BYTES,
                   .tape_reserve_bytes = TAPE_RESERVE_BYTES};
}

char *hand_over(Arena *arena, const char *text) {
  char *copy = text ? strdup(text) : NULL;
  arena_release(arena);
  return copy;
}

char *shadowopt_describe_options(void) {
  Arena arena = {0};
  return hand_over(&arena, list_options(&arena, true));
}
