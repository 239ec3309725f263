#include "command/time/switches.h"

#include "driver/selection.h"
#include "stage/stage.h"

#include <string.h>

// The first two withdraw assumptions, which is for the user to say. The others keep atomics from being lost.
static const char *const reserved[] = {"approximate", "restrict", "orderings", "spellings"};

static bool is_reserved(const char *name) {
  for (int i = 0; i < COUNT_OF(reserved); i++)
    if (strcmp(name, reserved[i]) == 0) return true;
  for (int i = 0; i < step_count; i++)
    if (steps[i].stage->traits & REQUIRED && strcmp(name, steps[i].stage->name) == 0) return true;
  return false;
}

WordList tunable_words(Arena *arena) {
  WordList words = {0};
  Map listed = {0};
  PUSH(arena, words, SKIP);
  PUSH(arena, words, "always-plain");
  PUSH(arena, words, "no-guard");
  for (int i = 0; i < step_count; i++) {
    const Stage *stage = steps[i].stage;
    if (stage->purpose && map_mark(arena, &listed, stage) && !is_reserved(stage->name))
      PUSH(arena, words, arena_format(arena, "no-%s", stage->name));
  }
  return words;
}

int stated_registers(Arena *arena, const char *options) {
  Selection parsed;
  return parse_selection(arena, options, &parsed) ? 0 : max_int(parsed.common.max_registers, 0);
}
