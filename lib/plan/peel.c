// A loop that reads and zeroes one seed finds it zero on every trip but the first. Once the slot is in a
// register, that shows as a phi whose next value is the constant zero. Peeling the first trip changes no
// order.
#include "plan/loops.h"

#include "analysis/body.h"
#include "plan/costs.h"

static bool has_spent_seed(const Loop *loop) {
  EACH_PHI (phi, loop->header->block)
    if (is_float_zero(incoming_from(phi, loop->latch->block))) return true;
  return false;
}

void plan_peel(Planner *planner) {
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
