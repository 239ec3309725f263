// A bounds test inside a helper gives each channel of a pixel a branch of its own, on one and the same
// condition. Only in one block can their updates share a comparison of keys and a vector atomic.
//
//   if (c) atomicrmw fadd p, a;  ...  if (c) atomicrmw fadd p + 1, b
//   =>  if (c) s = a;  ...  if (c) { atomicrmw fadd p, s;  atomicrmw fadd p + 1, b; }
//
// Every thread that comes to one of the two branches comes to the other on the same trip, so both blocks run
// or neither does. The update moves past accesses that it commutes with.
#include "stage/stage.h"

#include "index/index.h"
#include "memory/motion.h"
#include "memory/sharing.h"
#include "stage/carry.h"
#include "target/costs.h"

#include <stdlib.h>

typedef struct {
  const Access *update;
  const Node *into;
} GatherPlan;

// The branch that alone leads to the node, or NULL.
static Value branch_to(const Node *node) {
  return node->predecessors.count == 1 && is_conditional_branch(terminator_of(node->dominator))
             ? terminator_of(node->dominator)
             : NULL;
}

static bool run_together(const Node *first, const Node *second) {
  Value one = branch_to(first), other = branch_to(second);
  return other && first->dominator != second->dominator && LLVMGetCondition(one) == LLVMGetCondition(other) &&
         (LLVMGetSuccessor(one, 0) == first->block) == (LLVMGetSuccessor(other, 0) == second->block) &&
         first->loop == second->loop && first->loop == first->dominator->loop &&
         dominates(first->dominator, second->dominator) &&
         surely_follows(second->dominator, first->dominator);
}

static bool are_near(Facts *facts, const Access *a, const Access *b) {
  int64_t gap = 0;
  return a->base == b->base && a->operation == b->operation && bridge_same_operation(a->inst, b->inst) &&
         poly_is_constant(poly_sub(facts->arena, a->address.poly, b->address.poly), &gap) &&
         llabs(gap) < SECTOR_BYTES;
}

static void try_update(Planner *planner, int index) {
  Facts *facts = planner->facts;
  Access *update = facts->accesses.at[index];
  // The last of them, so that all come to one block.
  for (int i = min_int(index + MAX_GATHER_DISTANCE, facts->accesses.count - 1); i > index; i--) {
    const Access *other = facts->accesses.at[i];
    if (other->kind != UPDATE || !run_together(update->node, other->node) || !are_near(facts, update, other))
      continue;
    Value branch = branch_to(other->node);
    if (!can_expand_at(facts, update->address.poly, branch)) return;
    Proof proof = can_sink_to(facts, update, branch);
    if (proof_add(planner->arena, &proof, proved(update->address.needs)) && can_rely_on(planner, proof))
      decide(planner, proof, update->inst, DETAILS(planner, GatherPlan, update, other->node),
             "moved beside its neighbour, which runs under the same condition")
          ->only_prepares = true;
    return;
  }
}

static void plan_gather(Planner *planner) {
  const AccessList *all = &planner->facts->accesses;
  for (int i = 0; i < all->count && spend(planner->facts, 1); i++)
    if (all->at[i]->kind == UPDATE && !lanes_share(all->at[i]) && branch_to(all->at[i]->node))
      try_update(planner, i);
}

// ---- The rewrite ----

static void apply_gather(Editor *editor, void *details) {
  const GatherPlan *plan = details;
  const Access *update = plan->update;
  Value value = carry_operand(editor, update, first_after_phis(plan->into->block));
  build_update(editor->b, update->inst,
               expand(editor->expander, update->address.poly, LLVMTypeOf(update->pointer)), value);
}

const Stage gather_stage = {
    .name = "gather",
    .purpose = "bring neighbouring updates under one condition into one block",
    .plan = plan_gather,
    .apply = apply_gather,
    .traits = REGROUPS | GROWS | MINOR,
    .tidy = USUAL_TIDY,
};
