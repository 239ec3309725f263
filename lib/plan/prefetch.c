// A loop that sums across the warp ends each trip with a chain of shuffles, and starts the next by waiting
// for its loads. Loading a trip ahead overlaps the two. The last trip loads its own addresses again, so no
// address is touched that was not before, and the loads must commute with everything in the loop.
#include "plan/loops.h"

#include "analysis/index.h"
#include "analysis/induction.h"
#include "analysis/motion.h"
#include "plan/costs.h"

// Where each lane has loads of its own there is enough under way already, and no register to spare.
static bool is_worth_it(const Loop *loop, const AccessList *all) {
  int summed = 0, registers = 0;
  EACH (each, *all) {
    const Access *access = *each;
    if (!access->base || !lanes_share(access)) return false;
    summed += access->kind == UPDATE;
    if (access->kind == LOAD && runs_every_trip(loop, access->node)) registers += (access->size + 3) / 4;
  }
  return summed >= MAX_SUMMED_SLOTS / 2 && registers <= MAX_PREFETCHED_REGISTERS;
}

static void try_load(Planner *planner, const Loop *loop, const AccessList *all, Access *load) {
  Facts *facts = planner->facts;
  Arena *arena = planner->arena;
  const Atom *counter = counter_of(facts, loop);
  Index last = last_trip(facts, loop);
  const Poly *following = poly_plus(arena, poly_atom(arena, counter), 1);
  following = poly_scale(
      arena,
      poly_maximum(facts->algebra, arena, poly_scale(arena, following, -1), poly_scale(arena, last.poly, -1)),
      -1);
  PrefetchPlan plan = {
      load, terminator_of(loop->preheader), terminator_of(loop->latch),
      poly_replace(facts->algebra, arena, load->address.poly, counter, poly_constant(arena, 0)),
      poly_replace(facts->algebra, arena, load->address.poly, counter, following)};
  if (!can_expand_at(facts, plan.first, plan.entry) || !can_expand_at(facts, plan.next, plan.latch)) return;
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
