// Enzyme marks the reverse sweep `fast`, which allows approximate division and roots, but LLVM still emits
// the exact ones. Only f32 instructions that carry `afn` themselves change.
//
//   fdiv afn a, b   =>   div.approx a, b        fdiv fast a, 2 * sqrt(x)   =>   (a * 0.5) * rsqrt.approx x
//
// These forms keep denormals, and are within two units in the last place.
#include "stages/stage.h"

// `inst` is a division or a square root. If `radicand` is set, the divisor is `factor` times its root.
typedef struct {
  Value inst, radicand;
  double factor;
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

static void plan_approximations(Planner *planner) {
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

// ---- The rewrite ----

static void apply_approximation(Editor *editor, void *details) {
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

const Stage approximate_stage = {
    .name = "approximate",
    .purpose = "use the approximate division and root that fast-math flags allow",
    .plan = plan_approximations,
    .apply = apply_approximation,
    .traits = ANY_GRAPH,
};
