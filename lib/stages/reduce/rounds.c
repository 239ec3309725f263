#include "stages/reduce/rounds.h"

enum { MAX_TEST_VALUES = 256 };

int room_for_rounds(const Facts *facts, int operand_bytes, int operands, int most) {
  int bytes = SCRATCH_ALIGNMENT;
  while (bytes < operand_bytes) bytes *= 2;
  int room = room_for_scratch(facts, max_int(bytes, most) + SCRATCH_ALIGNMENT) - SCRATCH_ALIGNMENT;
  while (bytes < operands * operand_bytes && 2 * bytes <= room) bytes *= 2;
  return bytes <= room ? bytes : 0;
}

// What cannot be looked at counts as data.
static bool is_from_own_data(Facts *facts, Value value, Map *seen) {
  const ValueFacts *info = facts_of(facts, value);
  if (!info->node || info->varies != PER_THREAD || !(info->sources & FROM_MEMORY) ||
      !map_mark(facts->arena, seen, value))
    return false;
  if (info->access || !spend(facts, 1) || seen->count > MAX_TEST_VALUES) return true;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (is_from_own_data(facts, operand(value, i), seen)) return true;
  return false;
}

bool is_chosen_by_data(Facts *facts, const Node *node) {
  Map seen = {0};
  for (const Node *above = node->dominator; above && spend(facts, 1); node = above, above = above->dominator)
    if (!surely_reaches(above, node) && is_from_own_data(facts, terminator_of(above), &seen)) return true;
  return out_of_budget(facts);
}
