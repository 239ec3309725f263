// A stencil that clamps its neighbours has addresses that are not linear in the thread's ids, so no thread
// can hand its operand to another. Away from the edges the clamps change nothing: a maximum is its varying
// side where that is the larger. The branch tests just that, so each side updates the slot that the input
// did.
//
//   atomicrmw fadd p + max(i - 1, 0), v
//   =>  if (i - 1 >= 0) atomicrmw fadd p + i - 1, v;  else the same as before
#include "stage/stage.h"

#include "index/index.h"
#include "memory/clamps.h"
#include "memory/sharing.h"
#include "stages/reduce/block_plan.h"
#include "target/costs.h"

static bool can_test(Facts *facts, const Unclamped *plan) {
  EACH (room, plan->rooms)
    if (poly_range(*room).min < INT64_MIN || poly_range(*room).max > INT64_MAX ||
        !can_expand_at(facts, *room, plan->inner.inst))
      return false;
  return plan->rooms.count && can_expand_at(facts, plan->inner.address.poly, plan->inner.inst);
}

static void plan_edges(Planner *planner) {
  Facts *facts = planner->facts;
  if (!has_warp_instructions(facts) || !is_switched_on(planner->options, "rows")) return;
  EACH (each, facts->accesses) {
    const Access *access = *each;
    if (!is_sum(access) || access->space != IN_GLOBAL || float_width(access->type) < LEAST_CLAMPED_BITS ||
        get_metadata(access->inst, RARE) || count_clamped_neighbours(facts, access) < LEAST_SAVED_ATOMICS)
      continue;
    Unclamped plan = unclamp(facts, access);
    Proof proof = proved(access->address.needs);
    if (is_linear_in_ids(facts, &plan.inner) && can_test(facts, &plan) && can_threads_wait(facts) &&
        block_meeting(facts, access) && can_rely_on(planner, proof))
      decide(planner, proof, access->inst, arena_copy(planner->arena, &plan, sizeof plan),
             "set apart from the grid's edges, where its index is clamped")
          ->only_prepares = true;
  }
}

// ---- The rewrite ----

static void apply_edges(Editor *editor, void *details) {
  const Unclamped *plan = details;
  Builder *b = editor->b;
  Value update = plan->inner.inst, pointer = operand(update, 0), is_inside = NULL;
  build_before(b, update);
  EACH (room, plan->rooms) {
    Value has_room = build_compare_to(b, LLVMIntSGE, expand_exactly(editor->expander, *room), 0);
    is_inside = is_inside ? build_op(b, LLVMAnd, is_inside, has_room) : has_room;
  }
  Branches inside = build_if(b, is_inside);
  build_update(b, update, expand(editor->expander, plan->inner.address.poly, LLVMTypeOf(pointer)),
               operand(update, 1));
  build_else(b, inside);
  set_flag(build_update(b, update, pointer, operand(update, 1)), RARE);
  build_end(b, inside);
  replace_later(editor, update, NULL);
}

const Stage edges_stage = {
    .name = "edges",
    .purpose = "set a clamped stencil's edges apart from its interior",
    .plan = plan_edges,
    .apply = apply_edges,
    .traits = REGROUPS | GROWS | MINOR,
    .tidy = USUAL_TIDY,
};
