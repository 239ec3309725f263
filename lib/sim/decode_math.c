// Decodes floating-point intrinsics and libdevice calls: widen the arguments, apply a function, round.
#include "sim/decode.h"

static Rounding rounding_of(const char *name) {
  if (is_among(name, "rm") || is_among(name, "rd")) return ROUND_DOWN;
  if (is_among(name, "rp") || is_among(name, "ru")) return ROUND_UP;
  return is_among(name, "rz") ? ROUND_TO_ZERO : ROUND_NEAREST;
}

static const char *callee_name(LLVMValueRef call) {
  return LLVMIsACallInst(call) ? name_of(LLVMGetCalledValue(call)) : "llvm.frem";
}

// NVVM's intrinsics say whether they flush. The rest follows the function's mode, though most
// functions of a half are computed in f32.
static bool call_flushes(const Decoder *decoder, LLVMValueRef call, const char *name, LaunchType type) {
  static const char *const of_half[] = {"fma fmuladd minnum maxnum minimum maximum minimumnum maximumnum"};
  const char *callee = callee_name(call);
  if (!*callee || (past_prefix(callee, "llvm.nvvm.") && strcmp(name, "sqrt.f") != 0))
    return is_among(callee, "ftz") || is_among(name, "ftz");
  if (past_prefix(name, "copysign")) return false;
  return mode_flushes(decoder, type) && (type == LAUNCH_F32 || FIND_NAMED(of_half, name, strcspn(name, ".")));
}

static Slot emit_as_double(Decoder *decoder, LLVMValueRef call, unsigned index, unsigned element,
                           const char *name) {
  LLVMValueRef value = LLVMGetOperand(call, index);
  LaunchType type = float_type(scalar_type(value));
  Op op = {.code = OP_FCAST, .variant = type, .type = LAUNCH_F64, .a = element_slot(decoder, value, element)};
  op.a =
      emit_flushed(decoder, op.a, type, type != LAUNCH_TYPE_COUNT && call_flushes(decoder, call, name, type));
  if (type == LAUNCH_F64) return op.a;
  if (type == LAUNCH_TYPE_COUNT) {
    op.code = OP_FROM_INTEGER;
    op.variant = rounding_of(name);
    op.bits = scalar_bits(decoder, value);
    op.flags = *name == 'u' ? 0 : IS_SIGNED;
    decoder->unsupported |= op.bits > 64 || LLVMGetTypeKind(scalar_type(value)) != LLVMIntegerTypeKind;
  }
  return emit_value(decoder, op);
}

static void emit_function(Decoder *decoder, LLVMValueRef call, const MathFunction *math, unsigned arity,
                          const char *name) {
  LaunchType type = float_type(scalar_type(call));
  if (past_prefix(name, "f2h")) type = LAUNCH_F16; // given as an i16
  for (unsigned i = 0; i < element_count(call); i++) {
    Op op = {.code = OP_MATH,
             .variant = rounding_of(name),
             .type = type,
             .to = element_slot(decoder, call, i),
             .math = math};
    op.a = op.b = op.c = emit_as_double(decoder, call, 0, i, name);
    if (arity > 1) op.b = emit_as_double(decoder, call, 1, i, name);
    if (arity > 2) op.c = emit_as_double(decoder, call, 2, i, name);
    if (is_rounding_constant(LLVMGetOperand(call, arity - 1))) op.flags = ROUNDS_ON_PURPOSE;
    if (type != LAUNCH_TYPE_COUNT) {
      emit(decoder, op);
      bool flushes = !past_prefix(name, "f2h") && call_flushes(decoder, call, name, type);
      if (flushes) emit(decoder, (Op){.code = OP_FLUSH, .type = type, .to = op.to, .a = op.to});
      continue;
    }
    Op convert = {.code = OP_TO_INTEGER, .type = LAUNCH_F64, .bits = scalar_bits(decoder, call), .to = op.to};
    convert.flags = SATURATES | (strstr(name, "2u") || past_prefix(name, "fptoui") ? 0 : IS_SIGNED);
    decoder->unsupported |= convert.bits > 64;
    op.type = LAUNCH_F64;
    convert.a = emit_value(decoder, op);
    emit(decoder, convert);
  }
}

// A sum or product that cannot fuse still tracks its error exactly, and the fast division has a shorter
// range.
static bool decode_operator(Decoder *decoder, LLVMValueRef call, const char *name) {
  bool is_fast_division =
      past_prefix(name, "div.approx.") || !strcmp(callee_name(call), "__nv_fast_fdividef");
  LLVMTypeRef type = LLVMTypeOf(call);
  bool is_product = past_prefix(name, "mul.rn.");
  if ((!is_fast_division && !is_product && !past_prefix(name, "add.rn.")) ||
      float_type(type) == LAUNCH_TYPE_COUNT)
    return false;
  Op op = {.code = is_fast_division ? OP_FDIV
                   : is_product     ? OP_FMUL
                                    : OP_FADD,
           .variant = is_fast_division ? SHORT_RANGE : 0,
           .type = float_type(type),
           .flags = !is_product && is_rounding_constant(LLVMGetOperand(call, 1)) ? ROUNDS_ON_PURPOSE : 0,
           .to = slot_of(decoder, call),
           .a = operand_slot(decoder, call, 0),
           .b = operand_slot(decoder, call, 1)};
  emit_arithmetic(decoder, op, call_flushes(decoder, call, name, op.type));
  return true;
}

static void decode_sincos(Decoder *decoder, LLVMValueRef call) {
  LLVMValueRef angle = LLVMGetOperand(call, 0);
  Op op = {.code = OP_MATH, .type = scalar_float_type(decoder, angle)};
  op.a = op.b = op.c = emit_as_double(decoder, call, 0, 0, "");
  for (unsigned i = 1; i <= 2; i++) {
    op.math = find_math(i == 1 ? "sin" : "cos", 3);
    Op store = access_op(decoder, OP_STORE, LLVMGetOperand(call, i), LLVMTypeOf(angle));
    store.b = emit_value(decoder, op);
    emit(decoder, store);
  }
}

// The functions that only move the bits of floating-point numbers.
static bool decode_bits(Decoder *decoder, LLVMValueRef call, const char *name) {
  Slot to = slot_of(decoder, call), value = operand_slot(decoder, call, 0);
  bool is_high = !strcmp(name, "d2i.hi") || !strcmp(name, "double2hiint");
  if (is_high || !strcmp(name, "d2i.lo") || !strcmp(name, "double2loint")) {
    if (is_high) value = emit_integer(decoder, OP_LSHR, 64, value, literal(decoder, 32));
    value = emit_resize(decoder, value, 64, 32, false);
  } else if (!strcmp(name, "lohi.i2d") || !strcmp(name, "hiloint2double")) {
    Slot high =
        emit_integer(decoder, OP_SHL, 64, operand_slot(decoder, call, *name == 'l'), literal(decoder, 32));
    value = emit_integer(decoder, OP_OR, 64, high, operand_slot(decoder, call, *name != 'l'));
  } else if (past_prefix(name, "convert.from.fp16") || !strcmp(name, "half2float")) {
    value = emit_value(
        decoder,
        (Op){.code = OP_FCAST, .variant = LAUNCH_F16, .type = scalar_float_type(decoder, call), .a = value});
  } else if (!is_among(name, "as") && !past_prefix(name, "bitcast.")) {
    return false;
  }
  emit_move(decoder, to, value, 1);
  return true;
}

static void decode_class_test(Decoder *decoder, LLVMValueRef call) {
  LLVMValueRef value = LLVMGetOperand(call, 0);
  for (unsigned i = 0; i < element_count(call); i++)
    emit(decoder, (Op){.code = OP_FCLASS,
                       .type = scalar_float_type(decoder, value),
                       .to = element_slot(decoder, call, i),
                       .a = element_slot(decoder, value, i),
                       .number = LLVMConstIntGetZExtValue(LLVMGetOperand(call, 1))});
}

bool decode_math(Decoder *decoder, LLVMValueRef call, const char *name) {
  unsigned arguments = LLVMIsACallInst(call) ? LLVMGetNumArgOperands(call) : 2;
  if (arguments == 3 && (!strcmp(name, "sincos") || !strcmp(name, "sincosf"))) {
    decode_sincos(decoder, call);
    return true;
  }
  if (!arguments || slot_count(decoder, scalar_type(call)) != 1) return false;
  if (past_prefix(name, "is.fpclass")) {
    decode_class_test(decoder, call);
    return true;
  }
  if (decode_bits(decoder, call, name)) return true;
  const MathFunction *math = find_math(name, strcspn(name, "._"));
  if (!math || arguments != (math->unary ? 1U : math->binary ? 2U : 3U)) return false;
  // These modifiers change the function.
  if (is_among(name, "nan") || is_among(name, "relu") || is_among(name, "xorsign") ||
      (is_among(name, "sat") && math->ulps))
    return false;
  if (!decode_operator(decoder, call, name)) emit_function(decoder, call, math, arguments, name);
  return true;
}
