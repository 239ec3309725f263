// Enzyme marks the reverse sweep `fast`, which allows approximate division and roots, but LLVM may still emit
// the exact ones. Only f32 instructions that carry `afn` themselves change.
//
//   fdiv afn a, b   =>   div.full a, b        fdiv fast a, 2 * sqrt(x)   =>   (a * 0.5) * rsqrt.approx x
//
// These forms are within two units in the last place over the whole range. The cheaper div.approx gives 0 for
// a divisor beyond 2^126, so it needs a bound. They flush denormals if the input did. Keeping them costs a
// root four more instructions, except where the radicand cannot be one: then the flushing form gives the same
// result.
#include "stage/stage.h"

#include "stage/rounding.h"
#include "stages/lower/approximate.h"
#include "stages/lower/sign.h"

#include <string.h>

// `inst` is a division, a square root or a test for zero.
typedef struct {
  Value inst;
  Value radicand; // for a division, set if the divisor is `factor` times its root
  double factor;
  bool flushes;    // it may: the input did, or the radicand is no denormal
  bool is_bounded; // the divisor is within the range of div.approx
} ApproximationPlan;

static bool allows(Value inst, unsigned flags) {
  return LLVMIsAInstruction(inst) && float_width(LLVMTypeOf(inst)) == 32 &&
         LLVMCanValueUseFastMathFlags(inst) && (LLVMGetFastMathFlags(inst) & flags) == flags;
}

static bool is_root(Value inst) {
  bool is_named = calls(inst, "llvm.sqrt.f32") || calls(inst, "__nv_sqrtf") ||
                  calls(inst, "llvm.nvvm.sqrt.f") || calls(inst, "llvm.nvvm.sqrt.rn.f") ||
                  calls(inst, "llvm.nvvm.sqrt.approx.f");
  return is_named && LLVMGetNumArgOperands(inst) == 1 && float_width(LLVMTypeOf(inst)) == 32 &&
         float_width(LLVMTypeOf(operand(inst, 0))) == 32;
}

static bool is_approximable_root(Value inst) { return is_root(inst) && allows(inst, LLVMFastMathApproxFunc); }

// NVVM's roots that name their rounding keep denormals in any function.
static bool root_may_flush(Value root, bool function_flushes) {
  bool follows_mode = !calls(root, "llvm.nvvm.sqrt.rn.f") && !calls(root, "llvm.nvvm.sqrt.approx.f");
  return (function_flushes && follows_mode) || is_positive_normal(operand(root, 0));
}

// There the code generator makes an approximate division itself, and another could only differ from it.
static bool approximates_division(const Facts *facts) {
  if (BACKEND_APPROXIMATES_AFN) return true;
  const char *is_unsafe = string_attribute(facts->arena, facts->function, "unsafe-fp-math");
  return is_unsafe && !strcmp(is_unsafe, "true");
}

static ApproximationPlan plan_division(Value division, bool function_flushes) {
  Value divisor = operand(division, 1);
  ApproximationPlan plan = {division, NULL, 1, function_flushes, has_normal_reciprocal(divisor)};
  unsigned regroups = LLVMFastMathAllowReassoc | LLVMFastMathAllowReciprocal;
  LLVMBool rounded = 0;
  if (is_op(divisor, LLVMFMul) && allows(divisor, regroups) && LLVMIsAConstantFP(operand(divisor, 1))) {
    plan.factor = LLVMConstRealGetDouble(operand(divisor, 1), &rounded);
    divisor = operand(divisor, 0);
  }
  // The root may be the forward sweep's exact one, which stays. Only the quotient is approximated.
  if (is_root(divisor) && allows(division, regroups) && plan.factor >= 0x1p-20 && plan.factor <= 0x1p20) {
    plan.radicand = operand(divisor, 0);
    plan.flushes = root_may_flush(divisor, function_flushes);
  }
  return plan;
}

// Enzyme guards the derivative of a root against zero.
static bool is_needless_test(Value inst) {
  if (!is_op(inst, LLVMFCmp) || !is_float_zero(operand(inst, 1)) || !is_positive_normal(operand(inst, 0)))
    return false;
  return LLVMGetFCmpPredicate(inst) == LLVMRealOEQ ||
         (LLVMGetFCmpPredicate(inst) == LLVMRealUEQ && (LLVMGetFastMathFlags(inst) & LLVMFastMathNoNaNs));
}

static bool plan_instruction(const Facts *facts, Value inst, ApproximationPlan *plan) {
  *plan = (ApproximationPlan){inst};
  if (is_op(inst, LLVMFDiv) && allows(inst, LLVMFastMathApproxFunc)) {
    *plan = plan_division(inst, flushes_denormals(facts->function));
    return plan->radicand || !approximates_division(facts);
  }
  if (!is_approximable_root(inst) &&
      !(calls(inst, "llvm.nvvm.sqrt.approx.f") && is_positive_normal(operand(inst, 0))))
    return is_needless_test(inst);
  plan->flushes = root_may_flush(inst, flushes_denormals(facts->function));
  return true;
}

void decide_to_approximate(Planner *planner, Value subject, void *details) {
  decide(planner, proved(NULL), subject, details,
         "used an approximate division or root, as the fast-math flags allow")
      ->only_prepares = true;
}

static void plan_approximations(Planner *planner) {
  ApproximationPlan plan;
  EACH (node, planner->facts->cfg.nodes)
    EACH_INST (inst, (*node)->block)
      if (plan_instruction(planner->facts, inst, &plan))
        decide_to_approximate(planner, is_op(inst, LLVMFCmp) ? NULL : inst,
                              arena_copy(planner->arena, &plan, sizeof plan));
}

// ---- The rewrite ----

// A reciprocal root lies between 2^-64 and 2^75, so it can always take the factor. Halving the dividend is
// often done once for a whole loop, and costs at most the last bit of a denormal, unless that would be
// flushed.
static Value build_division_by_root(Builder *b, const ApproximationPlan *plan) {
  Type type = LLVMTypeOf(plan->inst);
  Value dividend = operand(plan->inst, 0), scale = LLVMConstReal(type, 1 / plan->factor);
  Value reciprocal = CALL(b, plan->flushes ? "llvm.nvvm.rsqrt.approx.ftz.f" : "llvm.nvvm.rsqrt.approx.f",
                          type, plan->radicand);
  if (plan->factor == 2 && !flushes_denormals(b->function))
    dividend = build_op(b, LLVMFMul, dividend, scale);
  else if (plan->factor != 1)
    reciprocal = build_op(b, LLVMFMul, reciprocal, scale);
  Value result = build_op(b, LLVMFMul, dividend, reciprocal);
  LLVMSetFastMathFlags(result, LLVMGetFastMathFlags(plan->inst));
  return result;
}

// LLVM 19 has no intrinsic for div.full.
static Value build_division(Builder *b, const ApproximationPlan *plan) {
  Type type = LLVMTypeOf(plan->inst);
  Value operands[] = {operand(plan->inst, 0), operand(plan->inst, 1)};
  if (plan->is_bounded)
    return build_call(b, plan->flushes ? "llvm.nvvm.div.approx.ftz.f" : "llvm.nvvm.div.approx.f", type, 2,
                      operands);
  return build_assembly(b, plan->flushes ? "div.full.ftz.f32 $0, $1, $2;" : "div.full.f32 $0, $1, $2;",
                        "=f,f,f", type, 2, operands);
}

static void apply_approximation(Editor *editor, void *details) {
  const ApproximationPlan *plan = details;
  Builder *b = editor->b;
  Type type = LLVMTypeOf(plan->inst);
  Value result = NULL;
  build_before(b, plan->inst);
  if (is_op(plan->inst, LLVMFCmp))
    result = LLVMConstNull(type);
  else if (is_op(plan->inst, LLVMFDiv))
    result = plan->radicand ? build_division_by_root(b, plan) : build_division(b, plan);
  else
    result = CALL(b, plan->flushes ? "llvm.nvvm.sqrt.approx.ftz.f" : "llvm.nvvm.sqrt.approx.f", type,
                  operand(plan->inst, 0));
  replace_later(editor, plan->inst, result);
}

const Stage approximate_stage = {
    .name = "approximate",
    .purpose = "use the approximate division and root that fast-math flags allow",
    .plan = plan_approximations,
    .apply = apply_approximation,
    .traits = ANY_GRAPH,
};
