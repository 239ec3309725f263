// No instruction subtracts atomically, so the code generator would make a loop. x - v is x + -v exactly.
//
//   atomicrmw fsub p, v   =>   atomicrmw fadd p, -v
#include "stage/stage.h"

static void plan_subtractions(Planner *planner) {
  EACH (each, planner->facts->accesses) {
    Value inst = (*each)->inst;
    if (is_float_atomic(inst) && LLVMGetAtomicRMWBinOp(inst) == LLVMAtomicRMWBinOpFSub &&
        !LLVMGetVolatile(inst) && !would_flush(planner, LLVMTypeOf(inst), (*each)->space))
      decide(planner, proved(NULL), inst, inst,
             "added the negation, since no instruction subtracts atomically");
  }
}

// ---- The rewrite ----

static void apply_subtraction(Editor *editor, void *details) {
  Value update = details;
  build_before(editor->b, update);
  LLVMSetOperand(update, 1, LLVMBuildFNeg(editor->b->llvm, operand(update, 1), ""));
  LLVMSetAtomicRMWBinOp(update, LLVMAtomicRMWBinOpFAdd);
}

const Stage subtractions_stage = {
    .name = "swap-loops",
    .plan = plan_subtractions,
    .apply = apply_subtraction,
    .traits = ANY_GRAPH,
};
