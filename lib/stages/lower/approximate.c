// Enzyme marks the reverse sweep `fast`, which allows approximate division and roots, but LLVM still emits
// the exact ones. Only f32 instructions that carry `afn` themselves change.
//
//   fdiv afn a, b   =>   div.approx a, b        fdiv fast a, 2 * sqrt(x)   =>   (a * 0.5) * rsqrt.approx x
//
// These forms are within two units in the last place. They keep denormals, at four more instructions for a
// root, except where the radicand cannot be one: then the flushing form gives the same result.
#include "stage/stage.h"

#include "stages/lower/sign.h"

// `inst` is a division, a square root or a test for zero.
typedef struct {
  Value inst;
  Value radicand; // for a division, set if the divisor is `factor` times its root
  double factor;
  bool is_normal; // the radicand is no denormal
} ApproximationPlan;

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

// Enzyme guards the derivative of a root against zero.
static bool is_needless_test(Value inst) {
  if (!is_op(inst, LLVMFCmp) || !is_float_zero(operand(inst, 1)) || !is_positive_normal(operand(inst, 0)))
    return false;
  return LLVMGetFCmpPredicate(inst) == LLVMRealOEQ ||
         (LLVMGetFCmpPredicate(inst) == LLVMRealUEQ && (LLVMGetFastMathFlags(inst) & LLVMFastMathNoNaNs));
}

static bool plan_instruction(Value inst, ApproximationPlan *plan) {
  *plan = (ApproximationPlan){inst};
  if (is_op(inst, LLVMFDiv) && allows(inst, LLVMFastMathApproxFunc))
    *plan = plan_division(inst);
  else if (is_approximable_root(inst) ||
           (calls(inst, "llvm.nvvm.sqrt.approx.f") && is_positive_normal(operand(inst, 0))))
    plan->radicand = operand(inst, 0);
  else
    return is_needless_test(inst);
  plan->is_normal = plan->radicand && is_positive_normal(plan->radicand);
  return true;
}

static void plan_approximations(Planner *planner) {
  ApproximationPlan plan;
  EACH (node, planner->facts->cfg.nodes)
    EACH_INST (inst, (*node)->block)
      if (plan_instruction(inst, &plan))
        decide(planner, proved(NULL), is_op(inst, LLVMFCmp) ? NULL : inst,
               arena_copy(planner->arena, &plan, sizeof plan),
               "used an approximate division or root, as the fast-math flags allow")
            ->only_prepares = true;
}

// ---- The rewrite ----

static void apply_approximation(Editor *editor, void *details) {
  const ApproximationPlan *plan = details;
  Builder *b = editor->b;
  Type type = LLVMTypeOf(plan->inst);
  Value first = operand(plan->inst, 0), result = NULL;
  build_before(b, plan->inst);
  if (is_op(plan->inst, LLVMFCmp)) {
    result = LLVMConstNull(type);
  } else if (!is_op(plan->inst, LLVMFDiv)) {
    result =
        CALL(b, plan->is_normal ? "llvm.nvvm.sqrt.approx.ftz.f" : "llvm.nvvm.sqrt.approx.f", type, first);
  } else if (plan->radicand) {
    Value scaled = build_op(b, LLVMFMul, first, LLVMConstReal(type, 1 / plan->factor));
    const char *name = plan->is_normal ? "llvm.nvvm.rsqrt.approx.ftz.f" : "llvm.nvvm.rsqrt.approx.f";
    result = build_op(b, LLVMFMul, scaled, CALL(b, name, type, plan->radicand));
    LLVMSetFastMathFlags(result, LLVMGetFastMathFlags(plan->inst));
  } else {
    result = CALL(b, "llvm.nvvm.div.approx.f", type, first, operand(plan->inst, 1));
  }
  replace_later(editor, plan->inst, result);
}

const Stage approximate_stage = {
    .name = "approximate",
    .purpose = "use the approximate division and root that fast-math flags allow",
    .plan = plan_approximations,
    .apply = apply_approximation,
    .traits = ANY_GRAPH,
};
