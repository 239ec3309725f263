// In a stencil, the slot that one lane updates as its right neighbour is the next lane's centre. The lane
// hands its operand over, and the centre's one atomic carries both.
//
// The updates meet at the last of them, so each must commute with what it passes. Which lanes really are
// neighbours is tested at run time on whole addresses.
#include "plan/sums.h"

#include "analysis/motion.h"
#include "plan/costs.h"
#include "plan/family.h"

#include <stdlib.h>

static void try_chain(Planner *planner, Access **members, int count, int64_t stride) {
  Facts *facts = planner->facts;
  const Access *centre = members[count / 2], *last = last_to_run(members, count);
  NeighbourPlan plan = {.centre = centre->inst, .place = last->inst, .stride = stride};
  Proof proof = proved(address_needs(planner->arena, members, count));
  for (int i = 0; i < count; i++) {
    int64_t distance = (offset_in_family(members[i]) - offset_in_family(centre)) / stride;
    if (!distance && members[i] != centre) return;
    if (members[i] != last && !proof_add(planner->arena, &proof, can_sink_to(facts, members[i], last->inst)))
      return;
    PUSH(planner->arena, plan.members, members[i]->inst);
    PUSH(planner->arena, plan.distances, (int)distance);
  }
  if (can_rely_on(planner, proof))
    decide(planner, proof, NULL, arena_copy(planner->arena, &plan, sizeof plan),
           "merged with the neighbouring lanes' updates of the same slot")
        ->subjects = plan.members;
}

static void split_family(Planner *planner, const AccessList *family, int64_t stride) {
  Map taken = {0};
  for (int first = 0; first < family->count; first++) {
    AccessList chain = {0};
    for (int i = first; i < family->count; i++) {
      int64_t gap = offset_in_family(family->at[i]) - offset_in_family(family->at[first]);
      if (gap > MAX_NEIGHBOUR_DISTANCE * llabs(stride)) break;
      if (gap % stride == 0 && map_mark(planner->arena, &taken, family->at[i]))
        PUSH(planner->arena, chain, family->at[i]);
    }
    if (chain.count > 1) try_chain(planner, chain.at, chain.count, stride);
  }
}

void plan_neighbours(Planner *planner) {
  Facts *facts = planner->facts;
  if (!has_warp_instructions(facts)) return;
  EACH (node, facts->cfg.nodes) {
    FamilyList families = find_families(facts, *node, UPDATE);
    EACH (family, families) {
      const Access *first = family->at[0];
      int64_t stride = 0;
      if (family->count > 1 && first->operation == SUM && float_width(first->type) &&
          first->space != IN_LOCAL && poly_is_constant(lane_stride(facts, first), &stride) && stride &&
          llabs(stride) <= INT16_MAX)
        split_family(planner, family, stride);
    }
  }
}
