// A loop that reads and zeroes one seed finds it zero on every trip but the first. Once the slot is in a
// register, that shows as a phi whose next value is the constant zero. Peeling the first trip changes no
// order.
//
//   g = seed;  do { f(g); g = 0; } while (c)   =>   f(seed);  while (c) f(0);
#include "stage/stage.h"

#include "ir/trip.h"
#include "stages/loops/body.h"
#include "target/costs.h"

typedef struct {
  const Loop *loop;
  Value entry;
} PeelPlan;

static bool has_spent_seed(const Loop *loop) {
  EACH_PHI (phi, loop->header->block)
    if (is_float_zero(incoming_from(phi, loop->latch->block))) return true;
  return false;
}

static void plan_peel(Planner *planner) {
  EACH (each, planner->facts->cfg.loops) {
    const Loop *loop = *each;
    if (!loop->is_innermost || !loop_is_simple(loop) || !has_spent_seed(loop) ||
        !can_copy_loop(planner->facts, loop, MAX_BATCH_SIZE))
      continue;
    decide(planner, proved(NULL), terminator_of(loop->latch),
           DETAILS(planner, PeelPlan, loop, terminator_of(loop->preheader)),
           "split off the loop's first trip, after which the seed is zero")
        ->only_prepares = true;
  }
}

// ---- The rewrite ----

static void apply_peel(Editor *editor, void *details) {
  const PeelPlan *plan = details;
  Builder *b = editor->b;
  Value latch = terminator_of(plan->loop->latch);
  Map copies = {0};
  build_before(b, plan->entry);
  Carried carried = carry_start(editor->arena, b, plan->loop, &copies);
  carry_through_trip(editor->arena, b, &carried, &copies);
  Value goes_on = copy_of(&copies, LLVMGetCondition(latch));
  if (LLVMGetSuccessor(latch, 0) != plan->loop->header->block) goes_on = LLVMBuildNot(b->llvm, goes_on, "");
  carry_into_loop(b, &carried, plan->entry, goes_on);
}

const Stage peel_stage = {
    .name = "peel",
    .purpose = "split off a loop's first trip when only it has a seed",
    .plan = plan_peel,
    .apply = apply_peel,
    .tidy = "instsimplify",
};
