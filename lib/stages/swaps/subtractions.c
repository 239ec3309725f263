// No instruction subtracts atomically, so the code generator would make a loop. x - v is x + -v exactly.
//
//   atomicrmw fsub p, v   =>   atomicrmw fadd p, -v
#include "stage/stage.h"

#include "stage/rounding.h"
#include "stage/sums.h"

typedef struct {
  Value update;
  bool needs_size_test;
} SubtractionPlan;

static void plan_subtractions(Planner *planner) {
  EACH (each, planner->facts->accesses) {
    const Access *access = *each;
    Value inst = access->inst;
    if (!is_float_atomic(inst) || LLVMGetAtomicRMWBinOp(inst) != LLVMAtomicRMWBinOpFSub ||
        LLVMGetVolatile(inst))
      continue;
    // A vector stays a loop.
    Replacement replacement =
        is_vector_type(access->type) ? ROUNDS_ALIKE : replacing_loop(planner, access->type, access->space);
    // The size test may skip the atomic, so that must give no result and order nothing.
    if (replacement == ROUNDS_ALIKE || (replacement == NEEDS_SIZE_TEST && access->kind == OTHER_ATOMIC))
      decide(planner, proved(NULL), inst,
             DETAILS(planner, SubtractionPlan, inst, replacement == NEEDS_SIZE_TEST),
             "added the negation, since no instruction subtracts atomically");
  }
}

// ---- The rewrite ----

static void apply_subtraction(Editor *editor, void *details) {
  const SubtractionPlan *plan = details;
  Value update = plan->update;
  if (plan->needs_size_test) ask_for_size_tests(editor->b->function);
  build_before(editor->b, update);
  LLVMSetOperand(update, 1, LLVMBuildFNeg(editor->b->llvm, operand(update, 1), ""));
  LLVMSetAtomicRMWBinOp(update, LLVMAtomicRMWBinOpFAdd);
}

const Stage subtractions_stage = {
    .name = "swap-loops",
    .plan = plan_subtractions,
    .apply = apply_subtraction,
    .traits = ANY_GRAPH | FALLBACK,
};
