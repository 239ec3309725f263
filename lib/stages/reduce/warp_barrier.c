// The last levels of a tree sum, and the first of its reverse, are the work of the first warp alone, yet the
// whole block meets after each.
//
//   barrier;  if (t < 32) ...;  barrier;       if (t < 16) ...;  barrier;
//   =>
//   barrier;  if (t < 32) ...;  warp barrier;  if (t < 16) ...;  barrier;
//
// A barrier narrows if only the first warp touches memory from the barrier before it to the one after it. A
// run of such barriers then lies between two that stay. Those order its accesses with all others, and the
// warp barriers order them among themselves.
#include "stage/stage.h"

#include "index/prove.h"
#include "index/uniformity.h"
#include "memory/motion.h"
#include "target/block.h"

static Proof is_in_first_warp(Facts *facts, const Node *node) {
  const Context *context = context_at(facts, node);
  const Poly *const *ids = &facts->algebra->registers[THREAD_ID];
  Arena *arena = facts->arena;
  Proof proof =
      prove_statically(facts, context, poly_plus(arena, poly_scale(arena, ids[0], -1), WARP_SIZE - 1));
  for (int axis = 1; axis < AXES && proof.holds; axis++) {
    Proof is_first = prove_statically(facts, context, poly_scale(arena, ids[axis], -1));
    proof_add(arena, &proof, is_first.holds ? is_first : expect_one_id(facts, THREAD_ID + axis));
  }
  return proof;
}

static Proof can_narrow(Facts *facts, const Access *before, const Access *barrier, const Access *after) {
  AccessList between = {0};
  if (before->node->loop || barrier->node->loop || after->node->loop ||
      !dominates(before->node, barrier->node) || !dominates(barrier->node, after->node) ||
      !surely_follows(after->node, before->node) || !find_between(facts, before->inst, after->inst, &between))
    return unproved(NULL);
  Proof proof = proved(NULL);
  EACH (other, between) {
    if (*other == barrier || !proof.holds) continue;
    if (orders_memory(*other)) return unproved(NULL);
    if ((*other)->space != IN_LOCAL) proof_add(facts->arena, &proof, is_in_first_warp(facts, (*other)->node));
  }
  return proof;
}

static void plan_warp_barriers(Planner *planner) {
  Facts *facts = planner->facts;
  if (!facts->barriers_are_uniform || !has_warp_instructions(facts)) return;
  AccessList barriers = {0};
  EACH (access, facts->accesses)
    if ((*access)->kind == BARRIER) PUSH(planner->arena, barriers, *access);
  for (int i = 1; i + 1 < barriers.count; i++) {
    Proof proof = can_narrow(facts, barriers.at[i - 1], barriers.at[i], barriers.at[i + 1]);
    if (can_rely_on(planner, proof))
      decide(planner, proof, barriers.at[i]->inst, barriers.at[i]->inst,
             "narrowed a barrier to the warp, as only the first warp works on either side of it")
          ->only_prepares = true;
  }
}

// ---- The rewrite ----

static void apply_warp_barrier(Editor *editor, void *details) {
  Builder *b = editor->b;
  build_before(b, details);
  build_warp_barrier(&(Warp){b, const_i32(b, -1)});
  replace_later(editor, details, NULL);
}

const Stage warp_barrier_stage = {
    .name = "warp-barrier",
    .purpose = "narrow the barriers that only the first warp needs",
    .plan = plan_warp_barriers,
    .apply = apply_warp_barrier,
};
