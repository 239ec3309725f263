// A loop that sums across the warp ends each trip with a chain of shuffles, and starts the next by waiting
// for its loads. Loading a trip ahead overlaps the two. The last trip loads its own addresses again, so no
// address is touched that was not before, and the loads must commute with everything in the loop.
#include "plan/loops.h"

#include "analysis/index.h"
#include "analysis/induction.h"
#include "analysis/motion.h"
#include "plan/costs.h"

static bool is_worth_it(const Loop *loop, const AccessList *all) {
  int summed = 0, registers = 0;
  EACH (each, *all) {
    const Access *access = *each;
    if (!access->base) return false;
    summed += access->kind == UPDATE && lanes_share(access);
    if (access->kind == LOAD && runs_every_trip(loop, access->node)) registers += (access->size + 3) / 4;
  }
  return summed >= MAX_SUMMED_SLOTS / 2 && registers <= MAX_PREFETCHED_REGISTERS;
}

static void try_load(Planner *planner, const Loop *loop, const AccessList *all, Access *load) {
  Facts *facts = planner->facts;
  Arena *arena = planner->arena;
  const Atom *counter = counter_of(facts, loop);
  Index last = last_trip(facts, loop);
  PrefetchPlan plan = {load, terminator_of(loop->preheader), terminator_of(loop->latch)};
  plan.stride = poly_coefficient(arena, load->address.poly, counter);
  plan.first = poly_sub(arena, load->address.poly, poly_mul(arena, plan.stride, poly_atom(arena, counter)));
  plan.trips_left = poly_sub(arena, last.poly, poly_atom(arena, counter));
  if (!can_expand_at(facts, plan.first, plan.entry) || !can_expand_at(facts, plan.stride, plan.entry) ||
      !can_expand_at(facts, plan.trips_left, plan.latch) || poly_changes_in(plan.first, loop) ||
      poly_changes_in(plan.stride, loop))
    return;
  Proof proof = commutes_with_all(facts, load, all, true);
  proof_add(arena, &proof, proved(needs_union(arena, last.needs, load->address.needs)));
  if (can_rely_on(planner, proof))
    decide(planner, proof, load->inst, arena_copy(arena, &plan, sizeof plan), "loaded a trip ahead")
        ->only_prepares = true;
}

void plan_prefetch(Planner *planner) {
  EACH (loop, planner->facts->cfg.loops) {
    if (!(*loop)->is_innermost || !loop_is_simple(*loop)) continue;
    AccessList all = accesses_in(planner->facts, *loop);
    if (!is_worth_it(*loop, &all)) continue;
    EACH (access, all)
      if ((*access)->kind == LOAD && (*access)->space == IN_GLOBAL && runs_every_trip(*loop, (*access)->node))
        try_load(planner, *loop, &all, *access);
  }
}
