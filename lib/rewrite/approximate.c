//   fdiv afn a, b   =>   div.approx a, b        fdiv fast a, 2 * sqrt(x)   =>   (a * 0.5) * rsqrt.approx x
//
// These forms keep denormals, and are within two units in the last place.
#include "plan/plans.h"
#include "rewrite/rewrites.h"

void apply_approximation(Editor *editor, void *details) {
  const ApproximationPlan *plan = details;
  Builder *b = editor->b;
  Type type = LLVMTypeOf(plan->inst);
  Value first = operand(plan->inst, 0), result = NULL;
  build_before(b, plan->inst);
  if (plan->radicand) {
    Value scaled = build_op(b, LLVMFMul, first, LLVMConstReal(type, 1 / plan->factor));
    result = build_op(b, LLVMFMul, scaled, CALL(b, "llvm.nvvm.rsqrt.approx.f", type, plan->radicand));
    LLVMSetFastMathFlags(result, LLVMGetFastMathFlags(plan->inst));
  } else if (is_op(plan->inst, LLVMFDiv)) {
    result = CALL(b, "llvm.nvvm.div.approx.f", type, first, operand(plan->inst, 1));
  } else {
    result = CALL(b, "llvm.nvvm.sqrt.approx.f", type, first);
  }
  replace_later(editor, plan->inst, result);
}
