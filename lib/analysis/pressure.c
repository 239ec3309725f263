#include "analysis/pressure.h"

static int last_position(Facts *facts, const Node *node) {
  return facts_of(facts, terminator_of(node))->position;
}

// A value lives from its definition to its last use, and to the end of any loop that only uses it.
static int end_of_life(Facts *facts, Value inst) {
  int end = 0;
  EACH_USE (use, inst) {
    const ValueFacts *user = facts_of(facts, LLVMGetUser(use));
    if (!user->node) continue;
    end = max_int(end, user->position);
    for (const Loop *loop = user->node->loop; loop && loop->latch; loop = loop->parent)
      if (!loop_contains(loop, node_of(facts, inst)) && !is_op(LLVMGetUser(use), LLVMPHI))
        end = max_int(end, last_position(facts, loop->latch));
  }
  return end;
}

int float_pressure(Facts *facts) {
  int count = last_position(facts, facts->cfg.nodes.at[facts->cfg.nodes.count - 1]) + 1;
  int *changes = NEW_ARRAY(facts->arena, int, count);
  EACH (node, facts->cfg.nodes)
    EACH_INST (inst, (*node)->block) {
      const ValueFacts *info = facts_of(facts, inst);
      if (!float_width(scalar_type(LLVMTypeOf(inst))) || info->varies != PER_THREAD) continue;
      int end = end_of_life(facts, inst), bytes = size_of(facts, LLVMTypeOf(inst));
      if (end <= info->position) continue;
      changes[info->position] += bytes;
      changes[end] -= bytes;
    }
  int live = 0, peak = 0;
  for (int i = 0; i < count; i++) peak = max_int(peak, live += changes[i]);
  return peak / 4;
}
