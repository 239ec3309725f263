// An f64 division tests its operands, and calls a subroutine of a hundred instructions if the dividend is
// zero, as adjoints often are. No other work is scheduled across that test. Where the flags allow it, a
// product with the reciprocal needs neither, and divisions by one value share it.
//
// rcp.approx has 19 good bits, which one cubic step triples. It flushes denormals, so a divisor near either
// end of the range is scaled first. The result is then within a few units in the last place over the whole
// range.
//
//   fdiv fast a, b   =>   s = 2^54, 1 or 2^-54;  r = rcp.approx(b * s);  e = 1 - b * s * r;
//                         a * (r + r * (e + e * e)) * s
#include "stage/stage.h"

#include "stages/lower/approximate.h"

enum { EXPONENT_MASK = 0x7ff00000, EXPONENT_UNIT = 1 << 20 };

// inst = dividend / (factor * divisor)
typedef struct {
  Value inst, divisor;
  double factor;
  bool is_in_range; // the divisor is zero, infinite, or far from both
} ReciprocalPlan;

static bool allows(Value inst, LLVMOpcode opcode, unsigned flags) {
  return LLVMIsAInstruction(inst) && is_op(inst, opcode) && float_width(LLVMTypeOf(inst)) == 64 &&
         (LLVMGetFastMathFlags(inst) & flags) == flags;
}

static bool is_root(Value value) {
  return calls(value, "__nv_sqrt") || calls(value, "llvm.sqrt.f64") || calls(value, "llvm.nvvm.sqrt.rn.d");
}

static void plan_reciprocals(Planner *planner) {
  EACH (node, planner->facts->cfg.nodes)
    EACH_INST (inst, (*node)->block) {
      if (!allows(inst, LLVMFDiv, LLVMFastMathApproxFunc | LLVMFastMathAllowReciprocal) ||
          LLVMIsAConstant(operand(inst, 1)))
        continue;
      ReciprocalPlan plan = {inst, operand(inst, 1), 1};
      // The derivative of a root, whose divisor others often have too.
      LLVMBool rounded = 0;
      if (allows(inst, LLVMFDiv, LLVMFastMathAllowReassoc) &&
          allows(plan.divisor, LLVMFMul, LLVMFastMathAllowReassoc) &&
          LLVMIsAConstantFP(operand(plan.divisor, 1)) &&
          LLVMConstRealGetDouble(operand(plan.divisor, 1), &rounded) == 2)
        plan = (ReciprocalPlan){inst, operand(plan.divisor, 0), 2};
      plan.is_in_range = is_root(plan.divisor);
      decide_to_approximate(planner, inst, arena_copy(planner->arena, &plan, sizeof plan));
    }
}

// ---- The rewrite ----

static Value build_scale(Builder *b, Value divisor) {
  Type type = LLVMTypeOf(divisor);
  Value exponent = build_op_by(
      b, LLVMAnd, build_narrow(b, build_op_by(b, LLVMLShr, build_as_bits(b, divisor), 32)), EXPONENT_MASK);
  Value is_vast = build_compare_to(b, LLVMIntUGE, exponent, EXPONENT_MASK - 4 * EXPONENT_UNIT);
  return build_select(b, build_compare_to(b, LLVMIntEQ, exponent, 0), LLVMConstReal(type, 0x1p54),
                      build_select(b, is_vast, LLVMConstReal(type, 0x1p-54), LLVMConstReal(type, 1)));
}

// The error is NaN for a divisor of zero or infinity, where any positive one keeps the guess. Its high word
// is then a NaN as a float too, and otherwise less than 1.
static Value build_without_nan(Builder *b, Value error) {
  Type single = LLVMFloatTypeInContext(b->context);
  Value words = LLVMBuildBitCast(b->llvm, error, LLVMVectorType(single, 2), ""), high = const_i32(b, 1);
  Value least = CALL(b, "llvm.minnum.f32", single, LLVMBuildExtractElement(b->llvm, words, high, ""),
                     LLVMConstReal(single, 1));
  return LLVMBuildBitCast(b->llvm, LLVMBuildInsertElement(b->llvm, words, least, high, ""), LLVMTypeOf(error),
                          "");
}

static Value build_reciprocal(Builder *b, Value divisor) {
  Type type = LLVMTypeOf(divisor);
  Value guess = CALL(b, "llvm.nvvm.rcp.approx.ftz.d", type, divisor);
  Value error = build_without_nan(
      b, CALL(b, "llvm.fma.f64", type, LLVMBuildFNeg(b->llvm, divisor, ""), guess, LLVMConstReal(type, 1)));
  return CALL(b, "llvm.fma.f64", type, guess, CALL(b, "llvm.fma.f64", type, error, error, error), guess);
}

static void apply_reciprocal(Editor *editor, void *details) {
  const ReciprocalPlan *plan = details;
  Builder *b = editor->b;
  build_before(b, plan->inst);
  Value scale = plan->is_in_range ? NULL : build_scale(b, plan->divisor);
  Value reciprocal = build_reciprocal(b, scale ? build_op(b, LLVMFMul, plan->divisor, scale) : plan->divisor);
  if (plan->factor != 1)
    reciprocal = build_op(b, LLVMFMul, reciprocal, LLVMConstReal(LLVMTypeOf(reciprocal), 1 / plan->factor));
  Value result = build_op(b, LLVMFMul, operand(plan->inst, 0), reciprocal);
  if (scale) result = build_op(b, LLVMFMul, result, scale);
  LLVMSetFastMathFlags(result, LLVMGetFastMathFlags(plan->inst) & LLVMFastMathAllowContract);
  replace_later(editor, plan->inst, result);
}

const Stage reciprocal_stage = {.name = "approximate",
                                .plan = plan_reciprocals,
                                .apply = apply_reciprocal,
                                .traits = ANY_GRAPH,
                                .tidy = USUAL_TIDY};
