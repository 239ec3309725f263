#include "stages/lower/sign.h"

#include <float.h>
#include <math.h>

enum { MAX_SIGN_DEPTH = 6 };

static bool is_call_of_fma(Value value) {
  return starts_with(callee_name(value), "llvm.fma.") || starts_with(callee_name(value), "llvm.fmuladd.");
}

// What is known of a float that is not NaN. Rounding is monotonic, so adding what is not negative to a
// positive normal number cannot give less than that number.
typedef enum { ANY_SIGN, NOT_NEGATIVE, POSITIVE_NORMAL } Sign;

static Sign sign_of_sum(Sign a, Sign b) { return !a || !b ? ANY_SIGN : a > b ? a : b; }

static Sign sign_of(Value value, int depth) {
  LLVMBool rounded = 0;
  if (LLVMIsAConstantFP(value)) {
    double number = LLVMConstRealGetDouble(value, &rounded);
    return number >= FLT_MIN ? POSITIVE_NORMAL : number >= 0 ? NOT_NEGATIVE : ANY_SIGN;
  }
  if (!depth) return ANY_SIGN;
  if (is_op(value, LLVMFAdd))
    return sign_of_sum(sign_of(operand(value, 0), depth - 1), sign_of(operand(value, 1), depth - 1));
  if ((!is_op(value, LLVMFMul) && !is_call_of_fma(value)) || operand(value, 0) != operand(value, 1))
    return ANY_SIGN;
  return is_op(value, LLVMFMul) ? NOT_NEGATIVE
                                : sign_of_sum(NOT_NEGATIVE, sign_of(operand(value, 2), depth - 1));
}

bool is_positive_normal(Value value) {
  return float_width(LLVMTypeOf(value)) == 32 && sign_of(value, MAX_SIGN_DEPTH) == POSITIVE_NORMAL;
}

static bool is_root(Value value) {
  return calls(value, "llvm.sqrt.f32") || calls(value, "__nv_sqrtf") ||
         starts_with(callee_name(value), "llvm.nvvm.sqrt.");
}

// A bound on the magnitude of a float that is finite. The factor of 2 covers rounding.
static double largest_of(Value value, int depth) {
  LLVMBool rounded = 0;
  if (LLVMIsAConstantFP(value)) return fabs(LLVMConstRealGetDouble(value, &rounded));
  if (is_root(value)) return 0x1p65;
  if (is_op(value, LLVMSIToFP) || is_op(value, LLVMUIToFP)) return ldexp(1, integer_width(operand(value, 0)));
  if (is_op(value, LLVMFPExt) && LLVMGetTypeKind(LLVMTypeOf(operand(value, 0))) == LLVMHalfTypeKind)
    return 0x1p16;
  bool is_product = is_op(value, LLVMFMul);
  if (!depth || (!is_product && !is_op(value, LLVMFAdd) && !is_op(value, LLVMFSub))) return 0x1p128;
  double left = largest_of(operand(value, 0), depth - 1), right = largest_of(operand(value, 1), depth - 1);
  return 2 * (is_product ? left * right : left + right);
}

bool has_normal_reciprocal(Value value) { return largest_of(value, MAX_SIGN_DEPTH) <= 0x1p126; }
