// In a matrix product every row of a block updates the same slots on each trip. Summing down the columns
// takes a barrier inside the loop, which is safe only if all of the block's threads run the loop, for the
// same trips.
//
// The number of trips must be the same across the block. Whether all threads get to the loop is found out on
// entry, where all are present: each evaluates the branches that lead there, and the block votes. Any other
// block keeps the atomics. The updates move to the end of the trip, past accesses that they commute with.
//
//   for (...) { atomicrmw fadd p[k][x], a;  atomicrmw fadd p[k + 1][x], b;  ... }
//   =>  together = all of the block will run the loop;
//       for (...) if (together) { share a, b, ...;  barrier;  row r adds up slot r and makes its atomic }
//                 else the atomics
//
// Where the scratch holds two trips' operands, the trips take turns with its halves and need no second
// barrier.
#include "stage/stage.h"

#include "index/index.h"
#include "index/induction.h"
#include "ir/trip.h"
#include "memory/motion.h"
#include "memory/sharing.h"
#include "stages/reduce/block_plan.h"
#include "stages/reduce/combine.h"
#include "target/block.h"
#include "target/costs.h"

// A trip's updates of evenly spaced slots, which all rows of a block share.
typedef struct {
  AccessList members;
  const Poly *step;
  Value place;
  ValueList tests; // the conditions of the branches that lead to the loop
  LIST(bool) outcomes;
} ColumnLoop;

typedef struct {
  LIST(ColumnLoop) loops;
  ValueList early; // what computes the tests, in order
  int slots;       // the most in any loop
} ColumnPlan;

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
    if (surely_reaches(node->dominator, node)) continue;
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
  if (!is_sum(access) || float_width(access->type) != 32 || access->node->loop != loop ||
      !runs_every_trip(loop, access->node) || lanes_share(access))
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

static void plan_columns(Planner *planner) {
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
    // A thread goes on while another still makes its atomic.
    if (is_order_observable(facts, found.members.at[0])) continue;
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

// ---- The rewrite ----

typedef struct {
  Editor *editor;
  Value scratch, turn; // `turn` holds the first element of the half in use
  BlockPosition position;
  BlockRows rows;
} Columns;

static Value build_together(Builder *b, const Columns *c, const ColumnLoop *loop, const Map *copies) {
  Value enters = build_compare_to(b, LLVMIntUGE, c->rows.rows, LEAST_COLUMN_ROWS);
  for (int i = 0; i < loop->tests.count; i++) {
    Value test = LLVMBuildFreeze(b->llvm, copy_of(copies, loop->tests.at[i]), "");
    enters = build_op(b, LLVMAnd, enters, loop->outcomes.at[i] ? test : LLVMBuildNot(b->llvm, test, ""));
  }
  return build_block_all(b, enters);
}

static void build_shares(const Columns *c, const ColumnLoop *loop) {
  Builder *b = c->editor->b;
  const Access *first = loop->members.at[0];
  Value start = build_get(b, c->turn);
  Value own = build_element(b, c->scratch, const_i32(b, 1), start, c->position.index);
  for (int i = 0; i < loop->members.count; i++)
    LLVMBuildStore(b->llvm, LLVMBuildFreeze(b->llvm, value_of(loop->members.at[i]), ""),
                   build_offset(b, own, const_i64(b, (int64_t)i * MAX_BLOCK_SIZE * first->size)));
}

static void build_sums(const Columns *c, const ColumnLoop *loop) {
  Builder *b = c->editor->b;
  const Access *first = loop->members.at[0];
  Value start = build_get(b, c->turn), size = c->position.size;
  build_block_barrier(b);
  Counted slots = build_for(b, c->rows.row, const_i32(b, loop->members.count), c->rows.rows);
  slots.stays_rolled = true;
  Value top = build_op(b, LLVMAdd, build_op_by(b, LLVMMul, slots.index, MAX_BLOCK_SIZE),
                       build_op(b, LLVMAdd, start, build_register_of_own(b, THREAD_ID)));
  Value total =
      build_scratch_total(b, SUM, c->scratch, c->rows.rows, top, build_register_of_own(b, BLOCK_SIZE));
  Value offset = build_op(b, LLVMMul, LLVMBuildZExt(b->llvm, slots.index, b->i64, ""),
                          expand(c->editor->expander, loop->step, b->i64));
  build_update(b, first->inst, build_offset(b, first->pointer, offset), total);
  build_next(b, &slots);
  Branches has_halves = build_if(b, build_compare_to(b, LLVMIntULE, size, MAX_BLOCK_SIZE / 2));
  build_set(b, c->turn, build_op_by(b, LLVMXor, start, MAX_BLOCK_SIZE / 2));
  build_else(b, has_halves);
  build_block_barrier(b);
  build_end(b, has_halves);
}

static void apply_columns(Editor *editor, void *details) {
  const ColumnPlan *plan = details;
  Builder *b = editor->b;
  Value *together = NEW_ARRAY(editor->arena, Value, plan->loops.count);
  build_at_start(b);
  // The branches come to use these copies too: a second freeze could give another value.
  Map copies = {0};
  copy_instructions(editor->arena, b, &plan->early, &copies);
  EACH (inst, plan->early) {
    bridge_drop_assumptions(copy_of(&copies, *inst));
    replace_later(editor, *inst, copy_of(&copies, *inst));
  }
  Columns c = {editor, new_scratch(b, plan->loops.at[0].members.at[0]->type, plan->slots * MAX_BLOCK_SIZE),
               build_variable(b, const_i32(b, 0))};
  c.position = build_block_position(b);
  c.rows = build_block_rows(b);
  for (int i = 0; i < plan->loops.count; i++)
    together[i] = build_together(b, &c, &plan->loops.at[i], &copies);
  EACH (loop, plan->loops) {
    EACH (member, loop->members) add_sites(editor->arena, loop->members.at[0]->inst, (*member)->inst);
    build_before(b, loop->place);
    build_if(b, together[loop - plan->loops.at]);
    build_sums(&c, loop);
    // The operands leave their registers as soon as all are known.
    build_before(b, loop->members.at[loop->members.count - 1]->inst);
    Branches is_together = build_if(b, together[loop - plan->loops.at]);
    build_shares(&c, loop);
    build_else(b, is_together);
    EACH (member, loop->members) {
      build_update(b, (*member)->inst, (*member)->pointer, value_of(*member));
      replace_later(editor, (*member)->inst, NULL);
    }
  }
}

const Stage columns_stage = {
    .name = "columns",
    .purpose = "sum down a block's columns inside loops",
    .plan = plan_columns,
    .apply = apply_columns,
    .traits = REGROUPS | GROWS,
    .tidy = USUAL_TIDY,
};
