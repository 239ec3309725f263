// A small table that is indexed by data, such as a spline's, has the whole grid contend for a few slots, in
// no order that a warp could use. Each block sums into a copy in shared memory and adds that to the table at
// its end.
//
// The updates must have bounds that are known on entry, so that the copy's size is the same for every thread;
// they must commute with everything else in the kernel; and the whole block must reach the return.
#include "plan/sums.h"

#include "analysis/meeting.h"
#include "analysis/motion.h"
#include "analysis/prove.h"
#include "plan/block.h"
#include "plan/costs.h"

static bool is_lookup(Facts *facts, const Access *access) {
  unsigned sources = access->base ? poly_sources(access->address.poly) : 0;
  return access->kind == UPDATE && access->operation == SUM && access->space == IN_GLOBAL && access->base &&
         access->base->varies == FIXED && float_width(access->type) >= 32 && (sources & FROM_MEMORY) &&
         (sources & FROM_LANE) && !lane_stride(facts, access);
}

static bool is_multiple(const Poly *poly, int size) {
  return poly && poly_content(poly) % size == 0 && poly_constant_term(poly) % size == 0;
}

static bool add_member(Facts *facts, TablePlan *plan, Access *access, Proof *proof) {
  Arena *arena = facts->arena;
  const Poly *offset = poly_sub(arena, access->address.poly, poly_atom(arena, access->base));
  const Context *context = context_at(facts, access->node);
  if (!is_multiple(offset, access->size) || !proof_add(arena, proof, address_is_exact(facts, access)))
    return false;
  Index last = upper_bound(facts, context, offset);
  if (!last.poly || poly_range(last.poly).min < -POWER_OF_TWO(60) ||
      poly_range(last.poly).max > POWER_OF_TWO(60))
    return false;
  proof_add(arena, proof, proved(last.needs));
  proof_add(arena, proof, prove(facts, context, offset));
  EACH (other, facts->accesses)
    if (proof->holds && (*other)->kind != BARRIER)
      proof_add(arena, proof, always_commute(facts, access, *other));
  plan->last = plan->last ? poly_maximum(facts->algebra, arena, plan->last, last.poly) : last.poly;
  PUSH(arena, plan->members, access);
  return proof->holds && plan->last;
}

static Value only_return(const Facts *facts) {
  EACH (node, facts->cfg.nodes)
    if (is_op(terminator_of(*node), LLVMRet) && post_dominates(*node, facts->cfg.nodes.at[0]))
      return terminator_of(*node);
  return NULL;
}

void plan_table(Planner *planner) {
  Facts *facts = planner->facts;
  Map tried = {0};
  AccessList all = facts->accesses;
  EACH (first, all) {
    if (!is_lookup(facts, *first) || !map_mark(planner->arena, &tried, (*first)->base)) continue;
    TablePlan plan = {.place = only_return(facts)};
    Proof proof = {.holds = plan.place && has_warp_instructions(facts) &&
                            is_switched_on(planner->options, "block-sum")};
    EACH (access, facts->accesses)
      if (proof.holds && (*access)->base == (*first)->base && is_lookup(facts, *access) &&
          bridge_same_operation((*access)->inst, (*first)->inst))
        proof.holds = add_member(facts, &plan, *access, &proof);
    if (plan.members.count > MAX_TABLE_UPDATES || !can_rely_on(planner, proof) ||
        poly_range(plan.last).min >= MAX_TABLE_BYTES || !can_threads_wait(facts) ||
        room_for_scratch(facts, MAX_TABLE_BYTES + SCRATCH_ALIGNMENT) < MAX_TABLE_BYTES + SCRATCH_ALIGNMENT)
      continue;
    Decision *decision =
        decide(planner, proof, NULL, arena_copy(planner->arena, &plan, sizeof plan),
               "summed in the block's own copy of the table, in launches where that is small");
    EACH (member, plan.members) PUSH(planner->arena, decision->subjects, (*member)->inst);
    return;
  }
}
