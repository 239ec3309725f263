// Fusion leaves `if (c) forward; ...; if (c) reverse`. As one branch, the second part can reuse what the
// first loaded and computed. LLVM's jump threading joins the two, and copies whatever lies between them into
// both arms; so that is moved up first, where it is free of effects and needs nothing from the first part.
#include "stage/stage.h"

#include "stage/edits.h"

static bool can_move_up(Facts *facts, Value inst, const HoistPlan *plan) {
  for (int i = 0; i < LLVMGetNumOperands(inst); i++)
    if (!available_at(facts, operand(inst, i), plan->before) &&
        !values_contain(&plan->moved, operand(inst, i)))
      return false;
  return bridge_is_pure(inst) && bridge_is_speculatable(inst);
}

static void plan_join(Planner *planner) {
  EACH (each, planner->facts->cfg.nodes) {
    const Node *node = *each;
    if (!node->loop || node->loop->header == node || node->dominator->loop != node->loop ||
        node->predecessors.count != 2)
      continue;
    Value first = terminator_of(node->dominator), second = terminator_of(node);
    if (!is_conditional_branch(first) || !is_conditional_branch(second) ||
        LLVMGetCondition(first) != LLVMGetCondition(second))
      continue;
    HoistPlan plan = {.before = first};
    Value inst = first_after_phis(node->block);
    for (; inst != second && can_move_up(planner->facts, inst, &plan); inst = LLVMGetNextInstruction(inst))
      PUSH(planner->arena, plan.moved, inst);
    if (inst != second) continue;
    decide(planner, proved(NULL), second, arena_copy(planner->arena, &plan, sizeof plan),
           "joined two branches on one condition")
        ->only_prepares = true;
    return;
  }
}

const Stage join_stage = {
    .name = "fuse",
    .plan = plan_join,
    .apply = apply_hoist,
    .traits = GROWS,
    .tidy = "jump-threading",
};
