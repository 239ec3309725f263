// Drops the accumulations of zero; LLVM then removes what fed them. stages/activity/varied.c has the proof.
// Adding +0.0 turns a slot's -0.0 into +0.0, so leaving it out counts as regrouping a sum.
//
//   atomicrmw fadd p, 0.0   =>   nothing
#include "stage/stage.h"

#include "stage/edits.h"
#include "stages/activity/activity.h"

static Value addend_of(Facts *facts, const Access *access, Value *old) {
  const Access *load = plain_update_of(facts, access);
  *old = load ? load->inst : NULL;
  if (load) return operand(value_of(access), operand(value_of(access), 0) == load->inst);
  return is_sum(access) ? value_of(access) : NULL;
}

static void explain_products(Planner *planner, const Map *varied, Value addend, int depth) {
  if (!depth || !LLVMIsAInstruction(addend) || !map_get(varied, addend)) return;
  if (is_op(addend, LLVMFAdd))
    for (int i = 0; i < 2; i++) explain_products(planner, varied, operand(addend, i), depth - 1);
  else if (is_op(addend, LLVMFMul) &&
           !(map_get(varied, operand(addend, 0)) && map_get(varied, operand(addend, 1))))
    refuse(planner, addend, "may-be-nan",
           "a product with zero is still added, since it is NaN if the other factor is infinite or NaN; "
           "-ffinite-math-only lets it go");
}

static void plan_zero_addends(Planner *planner) {
  enum { EXPLAINED_DEPTH = 3 };
  Facts *facts = planner->facts;
  ValueList addends = {0};
  Value old = NULL;
  EACH (access, facts->accesses)
    if (addend_of(facts, *access, &old)) PUSH(planner->arena, addends, addend_of(facts, *access, &old));
  Map varied = find_varied(facts, &addends), staying = {0};
  EACH (access, facts->accesses)
    if (is_sum(*access) && map_get(&varied, value_of(*access)) && get_metadata((*access)->inst, SITES))
      map_mark(planner->arena, &staying, get_metadata((*access)->inst, SITES));
  EACH (access, facts->accesses) {
    Value addend = addend_of(facts, *access, &old), inst = (*access)->inst;
    if (!addend) continue;
    bool has_copy = get_metadata(inst, SITES) && map_get(&staying, get_metadata(inst, SITES));
    if (map_get(&varied, addend))
      explain_products(planner, &varied, addend, EXPLAINED_DEPTH);
    else if (!old || only_user(value_of(*access)))
      // A plain update is left as a store of what was loaded, which `forward` drops.
      decide(planner, proved(NULL), inst, DETAILS(planner, DropPlan, old ? value_of(*access) : inst, old),
             has_copy ? "dropped on the trips that add zero" : "dropped, since it adds zero")
          ->ends_contention = true;
  }
}

const Stage zero_addend_stage = {
    .name = "zero-addend",
    .purpose = "drop the updates that add zero",
    .plan = plan_zero_addends,
    .apply = apply_drop,
    .traits = REGROUPS,
    .tidy = DEAD_LOOPS,
};
