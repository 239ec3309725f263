// Decodes floating-point instructions as the NVPTX back end of this LLVM compiles them: which flush
// denormals, which fuse, and which divide approximately.
#include "sim/decode.h"

#include "target/backend.h"

#include <stdlib.h>

// Empty when the function lacks the attribute.
static const char *attribute_text(Arena *arena, LLVMValueRef function, const char *name) {
  LLVMAttributeRef attribute =
      LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, name, strlen(name));
  unsigned length = 0;
  const char *text = attribute ? LLVMGetStringAttributeValue(attribute, &length) : "";
  return arena_format(arena, "%.*s", (int)length, text);
}

// The greatest of the numbers that follow `prefix`.
static int version_in(const char *text, const char *prefix, int absent) {
  int version = 0;
  while ((text = strstr(text, prefix)))
    version = max_int(version, (int)strtol(text += strlen(prefix), NULL, 10));
  return version ? version : absent;
}

FloatMode read_float_mode(Arena *arena, LLVMValueRef function) {
  const char *denormals = attribute_text(arena, function, "denormal-fp-math-f32");
  if (!*denormals) denormals = attribute_text(arena, function, "denormal-fp-math");
  int sm = version_in(attribute_text(arena, function, "target-cpu"), "sm_", 70);
  return (FloatMode){
      .flushes = past_prefix(denormals, "preserve-sign") != NULL,
      .is_unsafe = !strcmp(attribute_text(arena, function, "unsafe-fp-math"), "true"),
      .sm = sm,
      .ptx = version_in(attribute_text(arena, function, "target-features"), "+ptx", sm >= 90 ? 78 : 63)};
}

static bool has_bfloat_arithmetic(const FloatMode *mode) { return mode->sm >= 90 && mode->ptx >= 78; }

// The mode of f32 also governs half, and bfloat where that is computed in f32. An older LLVM asks for `.ftz`
// on bfloat's own instructions too.
bool mode_flushes(const Decoder *decoder, LaunchType type) {
  if (type == LAUNCH_BF16 && !BACKEND_FLUSHES_BFLOAT && has_bfloat_arithmetic(&decoder->mode)) return false;
  return decoder->mode.flushes && type <= LAUNCH_F32;
}

Slot emit_flushed(Decoder *decoder, Slot value, LaunchType type, bool flushes) {
  return flushes ? emit_value(decoder, (Op){.code = OP_FLUSH, .type = type, .a = value}) : value;
}

static void flush_result(Decoder *decoder, Op op) {
  emit(decoder, (Op){.code = OP_FLUSH,
                     .variant = op.code == OP_FADD || op.code == OP_FSUB,
                     .type = op.type,
                     .to = op.to,
                     .a = op.to});
}

static Op with_flushed_operands(Decoder *decoder, Op op, bool flushes) {
  op.a = emit_flushed(decoder, op.a, op.type, flushes);
  op.b = emit_flushed(decoder, op.b, op.type, flushes);
  return op;
}

void emit_arithmetic(Decoder *decoder, Op op, bool flushes) {
  emit(decoder, with_flushed_operands(decoder, op, flushes));
  if (flushes && op.code != OP_FCOMPARE) flush_result(decoder, op);
}

static bool is_instruction(LLVMValueRef value, LLVMOpcode opcode) {
  return LLVMIsAInstruction(value) && LLVMGetInstructionOpcode(value) == opcode;
}

// Either flag shows that the module was compiled with contraction. Then clang's back end fuses whatever the
// other says, and leaves ptxas free to do so across blocks. The factors still hold their values, since the
// product dominates the sum.
static bool emit_fusion(Decoder *decoder, LLVMValueRef sum, unsigned element, Op op, unsigned side) {
  LLVMValueRef product = LLVMGetOperand(sum, side);
  bool is_negated = is_instruction(product, LLVMFNeg), flushes = mode_flushes(decoder, op.type);
  if (is_negated) product = LLVMGetOperand(product, 0);
  if (!is_instruction(product, LLVMFMul) ||
      !((LLVMGetFastMathFlags(product) | LLVMGetFastMathFlags(sum)) & LLVMFastMathAllowContract))
    return false;
  op.variant = is_negated ? NEGATES_PRODUCT : 0;
  if (op.code == OP_FSUB) op.variant ^= side ? NEGATES_PRODUCT : NEGATES_ADDEND;
  op.code = OP_FUSE;
  op.c = side ? op.a : op.b;
  op.a = element_slot(decoder, LLVMGetOperand(product, 0), element);
  op.b = element_slot(decoder, LLVMGetOperand(product, 1), element);
  emit(decoder, with_flushed_operands(decoder, op, flushes));
  return true;
}

static void emit_sum(Decoder *decoder, LLVMValueRef sum, unsigned element, Op op) {
  bool flushes = mode_flushes(decoder, op.type);
  op = with_flushed_operands(decoder, op, flushes);
  emit(decoder, op);
  if (!emit_fusion(decoder, sum, element, op, 0)) emit_fusion(decoder, sum, element, op, 1);
  if (flushes) flush_result(decoder, op);
}

// A reciprocal becomes rcp.approx, which has the full range.
static Division range_of(const Decoder *decoder, LLVMValueRef division, LaunchType type) {
  LLVMValueRef dividend = LLVMGetOperand(division, 0);
  LLVMBool inexact;
  if (type == LAUNCH_F64 || (LLVMIsAConstantFP(dividend) && LLVMConstRealGetDouble(dividend, &inexact) == 1))
    return FULL_RANGE;
  bool is_approximate =
      (BACKEND_APPROXIMATES_AFN && LLVMGetFastMathFlags(division) & LLVMFastMathApproxFunc) ||
      (BACKEND_APPROXIMATES_UNSAFE && decoder->mode.is_unsafe);
  return is_approximate ? SHORT_RANGE : FULL_RANGE;
}

// A conversion flushes on its f32 side, but not when it narrows f32, or widens a bfloat by a shift.
static void emit_conversion(Decoder *decoder, Op op) {
  bool flushes = decoder->mode.flushes;
  op.a =
      emit_flushed(decoder, op.a, LAUNCH_F32, flushes && op.variant == LAUNCH_F32 && op.type == LAUNCH_F64);
  emit(decoder, op);
  if (flushes && op.type == LAUNCH_F32 &&
      (op.variant != LAUNCH_BF16 || has_bfloat_arithmetic(&decoder->mode)))
    flush_result(decoder, op);
}

void emit_real(Decoder *decoder, LLVMValueRef instruction, unsigned element, Op op) {
  switch (op.code) {
  case OP_FADD:
  case OP_FSUB: emit_sum(decoder, instruction, element, op); break;
  case OP_FMUL:
  case OP_FCOMPARE: emit_arithmetic(decoder, op, mode_flushes(decoder, op.type)); break;
  case OP_FNEG: emit_arithmetic(decoder, op, op.type != LAUNCH_BF16 && mode_flushes(decoder, op.type)); break;
  case OP_FDIV:
    // It is done in f32, where no half is denormal.
    op.variant = range_of(decoder, instruction, op.type);
    emit_arithmetic(decoder, op, decoder->mode.flushes && (op.type == LAUNCH_F32 || op.type == LAUNCH_BF16));
    break;
  case OP_FCAST: emit_conversion(decoder, op); break;
  default: emit(decoder, op);
  }
}

// What has no instruction becomes a compare-and-swap loop around the function's own arithmetic. A vector that
// fits no swap does not compile as it stands, and means an instruction for each element.
uint16_t flushing_of_atomic(Decoder *decoder, LLVMValueRef atomic) {
  const FloatMode *mode = &decoder->mode;
  LaunchType type = float_type(scalar_type(atomic));
  uint64_t bytes = decoder_shape(decoder, LLVMTypeOf(atomic))->bytes;
  uint64_t widest_swap = BACKEND_HAS_WIDE_SWAP && mode->sm >= 90 && mode->ptx >= 84 ? 16 : 8;
  bool is_swapped_vector =
      element_count(atomic) > 1 && bytes <= widest_swap && LLVMGetAlignment(atomic) >= bytes;
  bool has_instruction = type == LAUNCH_BF16 ? has_bfloat_arithmetic(mode)
                                             : type != LAUNCH_F16 || (mode->sm >= 70 && mode->ptx >= 63);
  if (LLVMGetAtomicRMWBinOp(atomic) == LLVMAtomicRMWBinOpFAdd && has_instruction && !is_swapped_vector)
    return type == LAUNCH_F32 ? FLUSHES_IN_GLOBAL : 0;
  return mode_flushes(decoder, type) ? FLUSHES : 0;
}
