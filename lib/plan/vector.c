// Combines adjacent accesses. Loads meet at the first of them and writes at the last, so each must commute
// with what it passes. Loads, stores and updates are separate stages, since moves in opposite directions
// could cross.
//
// A vector load or store needs its alignment: an access's own claim, or a test of the base in the guard. A
// vector atomic tests its address where it stands, so it needs nothing.
#include "plan/plans.h"

#include "analysis/motion.h"
#include "analysis/privacy.h"
#include "plan/costs.h"
#include "plan/family.h"
#include "plan/sums.h"

#include <stdlib.h>

static Proof can_meet(Facts *facts, Access **members, int count, const Access *place) {
  Proof proof = proved(address_needs(facts->arena, members, count));
  for (int i = 0; i < count && proof.holds; i++) {
    AccessList between = {0};
    if (members[i] == place) continue;
    bool is_after = members[i]->index > place->index;
    if (!find_between(facts, (is_after ? place : members[i])->inst, (is_after ? members[i] : place)->inst,
                      &between))
      return unproved(NULL);
    proof_add(facts->arena, &proof, commutes_with_all(facts, members[i], &between, false));
  }
  return proof;
}

static bool combine(Planner *planner, Access **members, int count, Proof proof, VectorPlan plan) {
  const Access *place = members[0]->kind == LOAD ? earliest(members, count) : last_to_run(members, count);
  if (!proof.holds || !proof_add(planner->arena, &proof, can_meet(planner->facts, members, count, place)) ||
      !can_rely_on(planner, proof))
    return false;
  plan.place = place->inst;
  plan.place_offset = (int)(offset_in_family(place) - offset_in_family(members[0]));
  for (int i = 0; i < count; i++) PUSH(planner->arena, plan.members, members[i]->inst);
  bool is_atomic = members[0]->kind == UPDATE;
  Decision *decision = decide(planner, proof, NULL, arena_copy(planner->arena, &plan, sizeof plan),
                              "combined %d adjacent %s", count,
                              is_atomic                  ? "updates into vector atomics"
                              : members[0]->kind == LOAD ? "loads"
                                                         : "stores");
  decision->subjects = plan.members;
  decision->only_prepares = !is_atomic;
  return true;
}

// What every address of the access is a multiple of, were its base aligned and its constant offset zero.
static int64_t grain_of(Facts *facts, const Access *access) {
  int64_t content =
      poly_content(poly_sub(facts->arena, access->address.poly, poly_atom(facts->arena, access->base)));
  return content ? content & -content : VECTOR_BYTES;
}

// A failed test would also cost a kernel its warp sums, which are worth far more than wide loads.
static bool may_test_alignment(const Facts *facts) {
  EACH (access, facts->accesses)
    if ((*access)->kind == UPDATE && lanes_share(*access)) return false;
  return true;
}

static Proof is_aligned(Planner *planner, const AccessList *family, const Access *access, int width,
                        bool may_test) {
  Facts *facts = planner->facts;
  EACH (other, *family)
    if ((int)LLVMGetAlignment((*other)->inst) >= width &&
        (offset_in_family(access) - offset_in_family(*other)) % width == 0)
      return proved((*other)->address.needs);
  if (!may_test || access->space != IN_GLOBAL || access->base->varies != FIXED ||
      grain_of(facts, access) < width || offset_in_family(access) % width || lanes_share(access))
    return unproved(NULL);
  return proved(need(facts->algebra, facts->arena, IF_ALIGNED, poly_atom(facts->arena, access->base),
                     poly_constant(facts->arena, width), NULL));
}

static void plan_plain_vectors(Planner *planner, AccessKind kind) {
  bool may_test = may_test_alignment(planner->facts);
  EACH (node, planner->facts->cfg.nodes) {
    FamilyList families = find_families(planner->facts, *node, kind);
    EACH (family, families) {
      if (!float_width(family->at[0]->type) || family->at[0]->space == IN_LOCAL) continue;
      for (int first = 0, size = family->at[0]->size, count = 1; first < family->count; first += count)
        for (count = VECTOR_BYTES / size; count > 1; count /= 2)
          if (count <= run_length(family, first) &&
              combine(planner, &family->at[first], count,
                      is_aligned(planner, family, family->at[first], count * size, may_test),
                      (VectorPlan){.width = count * size}))
            break;
    }
  }
}

void plan_vector_loads(Planner *planner) { plan_plain_vectors(planner, LOAD); }
void plan_vector_stores(Planner *planner) { plan_plain_vectors(planner, STORE); }

// The bytes of the widest `red` for the access; 0 if there is none.
static int widest_atomic(Facts *facts, const Access *access) {
  Target target = facts->kernel->target;
  if (access->operation != SUM || (access->space != IN_GLOBAL && access->space != IN_HEAP) ||
      is_concurrent(facts, access))
    return 0;
  switch (LLVMGetTypeKind(access->type)) {
  case LLVMFloatTypeKind: return target.sm >= 90 && target.ptx >= 81 ? VECTOR_BYTES : 0;
  case LLVMHalfTypeKind: return target.sm >= 60 && target.ptx >= 62 ? 4 : 0;
  case LLVMBFloatTypeKind: return target.sm >= 90 && target.ptx >= 78 ? 4 : 0;
  default: return 0;
  }
}

static void plan_run_of_updates(Planner *planner, Access **members, int count) {
  Facts *facts = planner->facts;
  const Access *first = members[0];
  int width = widest_atomic(facts, first), size = first->size;
  int64_t stride = 0;
  // After the warp sums, only a rare path still has a whole warp on one slot.
  if (count < 2 || !width ||
      (lanes_share(first) && is_switched_on(planner->options, "warp-sum") && first->node->loop))
    return;
  // Where neighbouring lanes' runs overlap, the scalar atomics are the ones that coalesce.
  // So they are where several lanes share a sector, unless each lane's run is whole vectors.
  bool is_dense = poly_is_constant(lane_stride(facts, first), &stride) && stride;
  if (is_dense &&
      (llabs(stride) < (int64_t)count * size || (llabs(stride) < SECTOR_BYTES && stride % (2 * size))))
    return;
  while (width > count * size) width /= 2;
  VectorPlan plan = {.width = width,
                     .pairs_lanes = width == VECTOR_BYTES && count * size % SECTOR_BYTES == 0 &&
                                    has_warp_instructions(facts)};
  int64_t grain = first->base->varies == FIXED ? grain_of(facts, first) : size;
  for (int phase = 0; phase < width / size; phase++)
    if (((int64_t)phase * size - offset_in_family(first)) % (grain < width ? grain : width) == 0)
      plan.phases |= 1U << phase;
  combine(planner, members, count, proved(NULL), plan);
}

void plan_vector_updates(Planner *planner) {
  enum { LONGEST_RUN = 16 };
  EACH (node, planner->facts->cfg.nodes) {
    FamilyList families = find_families(planner->facts, *node, UPDATE);
    EACH (family, families)
      for (int first = 0, count = 0; first < family->count; first += count) {
        count = min_int(run_length(family, first), LONGEST_RUN);
        plan_run_of_updates(planner, &family->at[first], count);
      }
  }
}
