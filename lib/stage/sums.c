#include "stage/sums.h"

#include "stage/rounding.h"

// This includes bfloat, for which LLVM 19 would write an add.ftz.bf16 that does not exist.
bool loses_denormals(const Builder *b, Type type) {
  if (float_width(type) == 32) return b->has_sum_beyond_mode;
  if (float_width(scalar_type(type)) != 16 || !flushes_denormals(b->function)) return false;
  if (is_vector_type(type)) return has_packed_halves(b->function);
  Arena arena = {0};
  Target target = target_of(&arena, b->function);
  arena_release(&arena);
  return has_atomic_add(target, type);
}

void ask_for_size_tests(Value function) { set_string_attribute(function, KEEPS_DENORMALS, ""); }

// From 2^-101 up, an addend's neighbours are 2^-125 or more away. So a denormal in the slot, which is below
// 2^-126, is rounded away; and a slot that nearly cancels the addend leaves zero or at least 2^-125.
Value build_size_test(Builder *b, Value addend) {
  Type type = LLVMTypeOf(addend);
  return LLVMBuildFCmp(b->llvm, LLVMRealUGE, CALL(b, "llvm.fabs.f32", type, addend),
                       LLVMConstReal(type, 0x1p-101), "");
}

// Converting a bfloat could flush it.
static Value build_single(Builder *b, Value value) {
  Type single = LLVMFloatTypeInContext(b->context);
  if (LLVMGetTypeKind(LLVMTypeOf(value)) != LLVMBFloatTypeKind)
    return LLVMBuildFPCast(b->llvm, value, single, "");
  Value bits = LLVMBuildZExt(b->llvm, build_as_bits(b, value), b->i32, "");
  return LLVMBuildBitCast(b->llvm, build_op_by(b, LLVMShl, bits, 16), single, "");
}

// A 16-bit sum goes through f32, which has over twice its digits, so that rounding twice does no harm.
static Value build_scalar_sum(Builder *b, Value left, Value right, bool flushes) {
  Type type = LLVMTypeOf(left);
  if (float_width(type) == 64) return CALL(b, "llvm.nvvm.add.rn.d", type, left, right);
  left = build_single(b, left);
  right = build_single(b, right);
  Value sum =
      CALL(b, flushes ? "llvm.nvvm.add.rn.ftz.f" : "llvm.nvvm.add.rn.f", LLVMTypeOf(left), left, right);
  return LLVMBuildFPCast(b->llvm, sum, type, "");
}

Value build_exact_sum(Builder *b, Value left, Value right, bool flushes) {
  Type type = LLVMTypeOf(left);
  if (!is_vector_type(type)) return build_scalar_sum(b, left, right, flushes);
  Value sums = LLVMGetPoison(type);
  for (int i = 0; i < (int)LLVMGetVectorSize(type); i++) {
    Value lane = const_i32(b, i), first = LLVMBuildExtractElement(b->llvm, left, lane, "");
    Value sum = build_scalar_sum(b, first, LLVMBuildExtractElement(b->llvm, right, lane, ""), flushes);
    sums = LLVMBuildInsertElement(b->llvm, sums, sum, lane, "");
  }
  return sums;
}
