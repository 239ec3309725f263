// In a matrix product every row of a block updates the same slots on each trip. Summing down the columns
// takes a barrier inside the loop, which is safe only if all of the block's threads run the loop, for the
// same trips.
//
// The number of trips must be the same across the block. Whether all threads get to the loop is found out on
// entry, where all are present: each evaluates the branches that lead there, and the block votes. Any other
// block keeps the atomics. The updates move to the end of the trip, past accesses that they commute with.
#include "plan/sums.h"

#include "analysis/index.h"
#include "analysis/induction.h"
#include "analysis/motion.h"
#include "plan/block.h"
#include "plan/costs.h"

enum { MAX_TEST_DEPTH = 24 };

static bool can_compute_on_entry(Arena *arena, Value value, int depth, ValueList *early) {
  if (!LLVMIsAInstruction(value) || values_contain(early, value)) return true;
  if (!depth || !bridge_is_speculatable(value) || !bridge_is_pure(value)) return false;
  for (int i = 0; i < LLVMGetNumOperands(value); i++)
    if (!can_compute_on_entry(arena, operand(value, i), depth - 1, early)) return false;
  PUSH(arena, *early, value);
  return true;
}

static bool find_tests(Arena *arena, const Node *node, ColumnLoop *loop, ValueList *early) {
  for (; node->dominator; node = node->dominator) {
    Value branch = terminator_of(node->dominator);
    if (post_dominates(node, node->dominator)) continue;
    if (node->predecessors.count != 1 || node->dominator->loop || !is_conditional_branch(branch) ||
        !can_compute_on_entry(arena, LLVMGetCondition(branch), MAX_TEST_DEPTH, early))
      return false;
    PUSH(arena, loop->tests, LLVMGetCondition(branch));
    PUSH(arena, loop->outcomes, LLVMGetSuccessor(branch, 0) == node->block);
  }
  return true;
}

// In a block that runs the loop together, the counter is the same in every thread.
static bool is_column_update(Facts *facts, const Loop *loop, const Access *access) {
  if (access->kind != UPDATE || access->operation != SUM || float_width(access->type) != 32 ||
      access->node->loop != loop || !runs_every_trip(loop, access->node) || lanes_share(access))
    return false;
  const Atom *counter = counter_of(facts, loop);
  Atom trip = {.kind = ATOM_UNKNOWN, .varies = PER_BLOCK, .range = counter->range};
  const Poly *first = poly_replace(facts->algebra, facts->arena, access->address.poly, counter,
                                   poly_atom(facts->arena, atom_fresh(facts->algebra, trip)));
  return first && is_same_in_column(facts, first) &&
         can_expand_at(facts, access->address.poly, terminator_of(loop->latch));
}

static void gather(Facts *facts, const Loop *loop, int most, ColumnLoop *found) {
  AccessList all = accesses_in(facts, loop);
  EACH (access, all) {
    if (found->members.count == most || !is_column_update(facts, loop, *access)) continue;
    if (found->members.count) {
      const Access *before = found->members.at[found->members.count - 1];
      const Poly *step = poly_sub(facts->arena, (*access)->address.poly, before->address.poly);
      if (before->base != (*access)->base || poly_varies(step) != FIXED ||
          !bridge_same_operation(before->inst, (*access)->inst))
        continue;
      if (found->step && !poly_equal(step, found->step)) continue;
      found->step = step;
    }
    PUSH(facts->arena, found->members, *access);
  }
}

static bool has_barrier_in_loop(const Facts *facts) {
  EACH (access, facts->accesses)
    if ((*access)->kind == BARRIER && (*access)->node->loop) return true;
  return false;
}

void plan_columns(Planner *planner) {
  Facts *facts = planner->facts;
  Arena *arena = planner->arena;
  if (!facts->cfg.loops.count || !is_same_in_column(facts, poly_constant(arena, 0)) ||
      !has_warp_instructions(facts))
    return;
  if (!is_switched_on(planner->options, "block-sum") || has_barrier_in_loop(facts) ||
      !can_threads_wait(facts))
    return;
  int most = (room_for_scratch(facts, MAX_COLUMN_SCRATCH_BYTES) - SCRATCH_ALIGNMENT) / (4 * MAX_BLOCK_SIZE);
  ColumnPlan plan = {0};
  Proof all = proved(NULL);
  EACH (loop, facts->cfg.loops) {
    if ((*loop)->parent || !loop_is_simple(*loop) || most < LEAST_COLUMN_SLOTS) continue;
    ColumnLoop found = {.place = terminator_of((*loop)->latch)};
    gather(facts, *loop, most, &found);
    if (found.members.count < LEAST_COLUMN_SLOTS || poly_varies(last_trip(facts, *loop).poly) > PER_BLOCK)
      continue;
    Proof proof = proved(needs_union(arena, all.needs, last_trip(facts, *loop).needs));
    EACH (member, found.members) {
      proof_add(arena, &proof, proved((*member)->address.needs));
      proof_add(arena, &proof, can_sink_to(facts, *member, found.place));
    }
    if (!can_rely_on(planner, proof) || !find_tests(arena, (*loop)->preheader, &found, &plan.early)) continue;
    all = proof;
    plan.slots = max_int(plan.slots, found.members.count);
    PUSH(arena, plan.loops, found);
  }
  if (!plan.loops.count) return;
  Decision *decision =
      decide(planner, all, NULL, arena_copy(arena, &plan, sizeof plan),
             "summed down the block's columns on each trip, in blocks whose threads all run the loop");
  EACH (loop, plan.loops)
    EACH (member, loop->members) PUSH(arena, decision->subjects, (*member)->inst);
}
