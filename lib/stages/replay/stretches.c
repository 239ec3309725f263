// Makes a loop that reads a window into two: an outer one that fills the window, and an inner one that runs
// through it. The lanes of a warp then replay together, where each would stop the others at a trip of its
// own. This comes last, as it hides the loop's counter from every proof.
//
// The top of the loop has no effect, so running it again with the same values changes nothing. A lane that
// waits does only that, and the lane with the highest window never waits.
//
//   do {                                  do {
//     if (k < low) refill(k);               if (k < low && low == warp_max(low)) refill(k);
//     use(k);                       =>      while (k >= low && !done) { use(k);  done = !k--; }
//   } while (k--);                        } while (!done);
#include "stage/stage.h"

#include "ir/trip.h"
#include "target/costs.h"
#include "target/warp.h"

typedef struct {
  Node *header;
  const Node *preheader, *latch;
  const Node *exit; // set if lanes wait for each other
} StretchPlan;

static bool can_run_twice(Facts *facts, const Node *node) {
  EACH_INST (inst, node->block) {
    const Access *access = access_of(facts, inst);
    if (inst != terminator_of(node) && !is_op(inst, LLVMPHI) &&
        !(access ? access->kind == LOAD : bridge_is_pure(inst)))
      return false;
  }
  return true;
}

// Lanes that expect each other on the same trip must not be pulled apart. Where they may part anyway, a
// rewrite's exchanges are among the lanes that are there.
static bool meets_other_threads(Facts *facts, const Loop *loop) {
  bool may_part = node_facts(facts, loop->header)->control == PER_THREAD;
  EACH (node, loop->nodes)
    EACH_INST (inst, (*node)->block) {
      const Access *access = access_of(facts, inst);
      bool is_own = get_metadata(inst, ADDED_BY_REWRITE);
      if ((names_lanes(inst) && !(is_own && may_part)) || (access && orders_memory(access) && !is_own) ||
          is_any_barrier(inst))
        return true;
    }
  return false;
}

static void plan_stretches(Planner *planner) {
  Facts *facts = planner->facts;
  EACH (each, facts->cfg.loops) {
    const Loop *loop = *each;
    Value branch = terminator_of(loop->header);
    if (!get_metadata(branch, REFILLS_WINDOW) || !is_conditional_branch(branch) || !loop->preheader ||
        !loop->latch)
      continue;
    Value test = LLVMGetCondition(branch);
    if (!is_op(test, LLVMICmp) || LLVMGetICmpPredicate(test) != LLVMIntSLT ||
        block_of(test) != block_of(branch) || integer_width(operand(test, 1)) != 64 ||
        loop->latch == loop->header || !can_run_twice(facts, loop->header) ||
        meets_other_threads(facts, loop))
      continue;
    bool waits = facts_of(facts, test)->varies == PER_THREAD && loop->exits.count == 1 &&
                 facts->kernel->target.sm >= 80 && facts->kernel->target.ptx >= 70;
    decide(planner, proved(NULL), NULL,
           DETAILS(planner, StretchPlan, loop->header, loop->preheader, loop->latch,
                   waits ? loop->exits.at[0] : NULL),
           "the lanes of a warp replay together")
        ->only_prepares = true;
    return;
  }
}

// ---- The rewrite ----

// Returns its branch.
static Value build_jump_block(Builder *b, Block to) {
  LLVMPositionBuilderAtEnd(b->llvm, LLVMAppendBasicBlockInContext(b->context, b->function, ""));
  return LLVMBuildBr(b->llvm, to);
}

static void build_wait(Builder *b, Value branch, Block round) {
  Value onward = build_jump_block(b, LLVMGetSuccessor(branch, 0));
  LLVMSetSuccessor(branch, 0, block_of(onward));
  build_before(b, onward);
  Value low = build_op_by(b, LLVMLShr, operand(LLVMGetCondition(branch), 1), LEAST_STRETCH_BITS);
  low = LLVMBuildFreeze(b->llvm, LLVMBuildTrunc(b->llvm, low, b->i32, ""), "");
  Value highest = CALL(b, "llvm.nvvm.redux.sync.umax", b->i32, low, build_active_warp(b).mask);
  set_flag(highest, ADDED_BY_REWRITE);
  LLVMBuildCondBr(b->llvm, build_compare(b, LLVMIntEQ, low, highest), LLVMGetSuccessor(onward, 0), round);
  LLVMInstructionEraseFromParent(onward);
}

// ptxas may leave lanes apart that leave a loop at different times. So all that entered together pass through
// `round`, also on their way out, and vote there. `onward` are the branches by which they come when not done.
static void leave_through(Editor *editor, const StretchPlan *plan, Block round, const Value onward[2]) {
  Builder *b = editor->b;
  Block exit = plan->exit->block;
  build_before(b, terminator_of(plan->preheader));
  Value lanes = build_variable(b, build_lasting_warp(b).mask), is_done = new_variable(b, b->i1);
  EACH_PHI (phi, exit) {
    Value result = new_variable(b, LLVMTypeOf(phi));
    EACH (from, plan->exit->predecessors) {
      build_before(b, terminator_of(*from));
      build_set(b, result, incoming_from(phi, (*from)->block));
    }
    for (int i = 0; i < 2; i++) {
      build_before(b, onward[i]);
      build_set(b, result, LLVMGetPoison(LLVMTypeOf(phi)));
    }
    build_before(b, first_after_phis(exit));
    replace_later(editor, phi, build_get(b, result));
  }
  EACH (from, plan->exit->predecessors) {
    Value branch = terminator_of(*from);
    build_before(b, branch);
    build_set(b, is_done, LLVMConstAllOnes(b->i1));
    for (unsigned i = 0; i < LLVMGetNumSuccessors(branch); i++)
      if (LLVMGetSuccessor(branch, i) == exit) LLVMSetSuccessor(branch, i, round);
  }
  for (int i = 0; i < 2; i++) {
    build_before(b, onward[i]);
    build_set(b, is_done, LLVMConstNull(b->i1));
  }
  Value jump = LLVMGetBasicBlockTerminator(round);
  build_before(b, jump);
  Value goes_on = LLVMBuildNot(b->llvm, build_get(b, is_done), "");
  build_set(b, lanes, build_ballot(&(Warp){b, build_get(b, lanes)}, goes_on));
  LLVMBuildCondBr(b->llvm, goes_on, LLVMGetSuccessor(jump, 0), exit);
  LLVMInstructionEraseFromParent(jump);
}

static void apply_stretches(Editor *editor, void *details) {
  StretchPlan *plan = details;
  Builder *b = editor->b;
  Block header = plan->header->block;
  Value branch = terminator_of(plan->header), back = terminator_of(plan->latch);
  set_metadata(branch, REFILLS_WINDOW, NULL);
  NodeList copied = {&plan->header, 1, 1};
  demote_values(editor->arena, &copied);
  Map copies = copy_blocks(editor->arena, b, &copied);
  Block round = block_of(build_jump_block(b, header));
  LLVMSetSuccessor(map_get(&copies, branch), 0, round);
  translate_operands(back, &copies);
  if (!plan->exit) return;
  build_wait(b, branch, round);
  leave_through(editor, plan, round, (Value[]){branch, map_get(&copies, branch)});
}

const Stage stretches_stage = {
    .name = "checkpoint",
    .plan = plan_stretches,
    .apply = apply_stretches,
    .traits = FALLBACK,
    .tidy = USUAL_TIDY,
};
