// In a stencil, the slot that one lane updates as its right neighbour is the next lane's centre. The lane
// hands its operand over, and the centre's one atomic carries both.
//
// The updates meet at the last of them, so each must commute with what it passes. Which lanes really are
// neighbours is tested at run time on whole addresses.
//
//   atomicrmw fadd p - 1, a;  atomicrmw fadd p, b;  atomicrmw fadd p + 1, c
//   =>  atomicrmw fadd p, b + (a of the next lane) + (c of the lane before)
//       and the atomics on p - 1 and p + 1 only in lanes that have no such neighbour
#include "stage/stage.h"

#include "memory/family.h"
#include "memory/motion.h"
#include "memory/sharing.h"
#include "target/costs.h"
#include "target/warp.h"

#include <stdlib.h>

// Each member's slot is the centre's slot in the lane `distances` further on.
typedef struct {
  ValueList members;
  LIST(int) distances;
  Value centre, place;
  int64_t stride;
  bool keeps_order; // see is_order_observable
} NeighbourPlan;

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
  plan.keeps_order = is_order_observable(facts, centre);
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

static void plan_neighbours(Planner *planner) {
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

// ---- The rewrite ----

// Bit l says that lanes l and l + 1 both run, with centres one stride apart.
static Value build_links(const Warp *warp, Value centre, int64_t stride) {
  Builder *b = warp->b;
  Value address = LLVMBuildPtrToInt(b->llvm, centre, b->i64, "");
  Value next = LLVMBuildFreeze(b->llvm, build_shuffle(warp, "down", address, const_i32(b, 1)), "");
  Value follows =
      build_ballot(warp, build_compare(b, LLVMIntEQ, next, build_op_by(b, LLVMAdd, address, stride)));
  return build_op(b, LLVMAnd, follows, build_op_by(b, LLVMLShr, warp->mask, 1));
}

static Value build_has_bit(const Warp *warp, Value bits) {
  Builder *b = warp->b;
  return LLVMBuildTrunc(b->llvm, build_op(b, LLVMLShr, bits, warp->lane), b->i1, "");
}

static void apply_neighbours(Editor *editor, void *details) {
  const NeighbourPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->place);
  Warp warp = build_active_warp(b);
  Value links = build_links(&warp, operand(plan->centre, 0), plan->stride), total = operand(plan->centre, 1);
  Value *gives = NEW_ARRAY(editor->arena, Value, plan->members.count);
  for (int i = 0; i < plan->members.count; i++) {
    int distance = plan->distances.at[i], length = distance < 0 ? -distance : distance;
    if (!distance) continue;
    Value chains = links; // bit l: lanes l to l + length are all linked
    for (int step = 1; step < length; step++)
      chains = build_op(b, LLVMAnd, chains, build_op_by(b, LLVMLShr, links, step));
    Value starts = build_has_bit(&warp, chains),
          ends = build_has_bit(&warp, build_op_by(b, LLVMShl, chains, length));
    Value given =
        build_shuffle(&warp, distance > 0 ? "up" : "down",
                      LLVMBuildFreeze(b->llvm, operand(plan->members.at[i], 1), ""), const_i32(b, length));
    total = build_select(b, distance > 0 ? ends : starts, build_combine(b, SUM, total, given), total);
    gives[i] = distance > 0 ? starts : ends;
    add_sites(editor->arena, plan->centre, plan->members.at[i]);
  }
  if (plan->keeps_order) build_warp_barrier(&warp);
  build_update(b, plan->centre, operand(plan->centre, 0), total);
  if (plan->keeps_order) build_warp_barrier(&warp);
  for (int i = 0; i < plan->members.count; i++) {
    Value member = plan->members.at[i];
    replace_later(editor, member, NULL);
    if (!gives[i]) continue;
    Branches keeps = build_if(b, LLVMBuildNot(b->llvm, gives[i], ""));
    set_flag(build_update(b, member, operand(member, 0), operand(member, 1)), AT_WARP_EDGE);
    build_end(b, keeps);
  }
}

const Stage neighbours_stage = {
    .name = "neighbours",
    .purpose = "hand a stencil's contributions to the next lane",
    .plan = plan_neighbours,
    .apply = apply_neighbours,
    .traits = REGROUPS | GROWS | FALLBACK,
};
