// Enzyme marks the reverse sweep `fast`, which allows approximate division and roots, but LLVM still emits
// the exact ones. Only f32 instructions that carry `afn` themselves change.
#include "plan/plans.h"

static bool allows(Value inst, unsigned flags) {
  return LLVMIsAInstruction(inst) && float_width(LLVMTypeOf(inst)) == 32 &&
         LLVMCanValueUseFastMathFlags(inst) && (LLVMGetFastMathFlags(inst) & flags) == flags;
}

static bool is_approximable_root(Value inst) {
  bool is_root = calls(inst, "llvm.sqrt.f32") || calls(inst, "__nv_sqrtf") ||
                 calls(inst, "llvm.nvvm.sqrt.f") || calls(inst, "llvm.nvvm.sqrt.rn.f") ||
                 calls(inst, "llvm.nvvm.sqrt.approx.f");
  return is_root && LLVMGetNumArgOperands(inst) == 1 && allows(inst, LLVMFastMathApproxFunc);
}

static ApproximationPlan plan_division(Value division) {
  ApproximationPlan plan = {division, NULL, 1};
  Value divisor = operand(division, 1);
  unsigned regroups = LLVMFastMathAllowReassoc | LLVMFastMathAllowReciprocal;
  LLVMBool rounded = 0;
  if (is_op(divisor, LLVMFMul) && allows(divisor, regroups) && LLVMIsAConstantFP(operand(divisor, 1))) {
    plan.factor = LLVMConstRealGetDouble(operand(divisor, 1), &rounded);
    divisor = operand(divisor, 0);
  }
  if (is_approximable_root(divisor) && allows(division, regroups) && plan.factor >= 0x1p-20 &&
      plan.factor <= 0x1p20)
    plan.radicand = operand(divisor, 0);
  return plan;
}

void plan_approximations(Planner *planner) {
  EACH (node, planner->facts->cfg.nodes)
    EACH_INST (inst, (*node)->block) {
      bool is_division = is_op(inst, LLVMFDiv) && allows(inst, LLVMFastMathApproxFunc);
      if (!is_division && !is_approximable_root(inst)) continue;
      ApproximationPlan plan = is_division ? plan_division(inst) : (ApproximationPlan){.inst = inst};
      decide(planner, proved(NULL), inst, arena_copy(planner->arena, &plan, sizeof plan),
             "used an approximate division or root, as the fast-math flags allow")
          ->only_prepares = true;
    }
}
