// An f64 division calls a subroutine of a hundred instructions if its dividend is zero, as adjoints often
// are, and one such lane holds up its warp. Where the flags allow it, a product with the reciprocal has no
// such case. A denormal divisor is scaled first, so the result is within a few units in the last place over
// the whole range.
//
//   fdiv fast a, b   =>   s = is_denormal(b) ? 2^54 : 1;  a * rcp(b * s) * s
#include "stage/stage.h"

#include "stages/lower/approximate.h"

enum { EXPONENT_MASK = 0x7ff00000 };

static bool allows_reciprocal(Value inst) {
  unsigned flags = LLVMFastMathApproxFunc | LLVMFastMathAllowReciprocal;
  return is_op(inst, LLVMFDiv) && float_width(LLVMTypeOf(inst)) == 64 &&
         (LLVMGetFastMathFlags(inst) & flags) == flags && !LLVMIsAConstant(operand(inst, 0)) &&
         !LLVMIsAConstant(operand(inst, 1));
}

// The code generator then takes the reciprocal itself.
static bool shares_divisor(Facts *facts, Value division) {
  EACH_USE (use, operand(division, 1)) {
    Value other = LLVMGetUser(use);
    if (!spend(facts, 1) ||
        (other != division && allows_reciprocal(other) && block_of(other) == block_of(division) &&
         operand(other, 1) == operand(division, 1)))
      return true;
  }
  return false;
}

static void plan_reciprocals(Planner *planner) {
  EACH (node, planner->facts->cfg.nodes)
    EACH_INST (inst, (*node)->block)
      if (allows_reciprocal(inst) && !shares_divisor(planner->facts, inst))
        decide_to_approximate(planner, inst, inst);
}

// ---- The rewrite ----

static void apply_reciprocal(Editor *editor, void *details) {
  Builder *b = editor->b;
  Value division = details, divisor = operand(division, 1);
  Type type = LLVMTypeOf(division);
  build_before(b, division);
  Value high = build_narrow(b, build_op_by(b, LLVMLShr, build_as_bits(b, divisor), 32));
  Value scale =
      build_select(b, build_compare_to(b, LLVMIntEQ, build_op_by(b, LLVMAnd, high, EXPONENT_MASK), 0),
                   LLVMConstReal(type, 0x1p54), LLVMConstReal(type, 1));
  Value reciprocal = build_op(b, LLVMFDiv, LLVMConstReal(type, 1), build_op(b, LLVMFMul, divisor, scale));
  Value result = build_op(b, LLVMFMul, build_op(b, LLVMFMul, operand(division, 0), reciprocal), scale);
  LLVMSetFastMathFlags(result, LLVMGetFastMathFlags(division) & LLVMFastMathAllowContract);
  replace_later(editor, division, result);
}

const Stage reciprocal_stage = {
    .name = "approximate", .plan = plan_reciprocals, .apply = apply_reciprocal, .traits = ANY_GRAPH};
