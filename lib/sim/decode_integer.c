// Decodes the integer intrinsics of LLVM, NVVM and libdevice, mostly into simpler operations.
#include "sim/decode.h"

typedef enum { PICK, ABSOLUTE, COUNT, REVERSE, WIDEN, HIGH_PRODUCT, FUNNEL, ORDER, PERMUTE } Kind;

typedef struct {
  const char *names;
  Kind kind;
  int detail; // a predicate, an OpCode or a width
  bool is_signed;
} Intrinsic;

static const Intrinsic INTRINSICS[] = {
    {"smin min llmin", PICK, LLVMIntSLT, true},
    {"smax max llmax", PICK, LLVMIntSGT, true},
    {"umin ullmin", PICK, LLVMIntULT, false},
    {"umax ullmax", PICK, LLVMIntUGT, false},
    {"abs llabs", ABSOLUTE, 0, true},
    {"ctpop popc popcll", COUNT, OP_COUNT_ONES, false},
    {"ctlz clz clzll", COUNT, OP_LEADING_ZEROS, false},
    {"cttz", COUNT, OP_TRAILING_ZEROS, false},
    {"bswap", REVERSE, 8, false},
    {"bitreverse brev brevll", REVERSE, 1, false},
    {"sadd", WIDEN, OP_ADD, true},
    {"uadd", WIDEN, OP_ADD, false},
    {"ssub", WIDEN, OP_SUB, true},
    {"usub", WIDEN, OP_SUB, false},
    {"smul", WIDEN, OP_MUL, true},
    {"umul", WIDEN, OP_MUL, false},
    {"mulhi mul64hi", HIGH_PRODUCT, OP_MUL, true},
    {"umulhi umul64hi", HIGH_PRODUCT, OP_MUL, false},
    {"fshl", FUNNEL, OP_SHL, false},
    {"fshr", FUNNEL, OP_LSHR, false},
    {"scmp", ORDER, LLVMIntSGT, true},
    {"ucmp", ORDER, LLVMIntUGT, false},
    {"prmt byte_perm", PERMUTE, 0, false},
};

// One element of a call.
typedef struct {
  Decoder *decoder;
  Slot to, a, b, c;
  unsigned bits, result_bits;
} Element;

static Slot sized_literal(Decoder *decoder, uint64_t value, unsigned bits) {
  return emit_resize(decoder, literal(decoder, value), 64, bits, true);
}

static void emit_result(const Element *element, Slot value, unsigned bits, bool is_signed) {
  Slot result = emit_resize(element->decoder, value, bits, element->result_bits, is_signed);
  emit_move(element->decoder, element->to, result, slots_for(element->result_bits));
}

// The exact result, in twice the width.
static Slot emit_exact(const Element *element, OpCode code, bool is_signed) {
  Decoder *decoder = element->decoder;
  unsigned bits = element->bits;
  return emit_integer(decoder, code, 2 * bits, emit_resize(decoder, element->a, bits, 2 * bits, is_signed),
                      emit_resize(decoder, element->b, bits, 2 * bits, is_signed));
}

static void emit_checked(const Element *element, OpCode code, bool is_signed, bool saturates) {
  Decoder *decoder = element->decoder;
  unsigned bits = element->bits, count = slots_for(bits);
  Slot exact = emit_exact(element, code, is_signed), cut = emit_resize(decoder, exact, 2 * bits, bits, false);
  Slot overflows =
      emit_compare(decoder, LLVMIntNE, 2 * bits, exact, emit_resize(decoder, cut, bits, 2 * bits, is_signed));
  if (!saturates) {
    emit_move(decoder, element->to, cut, count);
    emit_move(decoder, element->to + count, overflows, 1);
    return;
  }
  // The limit on the side of the exact result: the largest value, or its complement.
  Slot most = emit_integer(decoder, OP_LSHR, bits, sized_literal(decoder, -1, bits),
                           sized_literal(decoder, is_signed, bits));
  Slot negative = emit_compare(decoder, LLVMIntSLT, 2 * bits, exact, sized_literal(decoder, 0, 2 * bits));
  Slot limit = emit_integer(decoder, OP_XOR, bits, most, emit_resize(decoder, negative, 1, bits, true));
  emit_select(decoder, element->to, overflows, limit, cut, count);
}

static Slot emit_high_half(const Element *element, Slot value) {
  unsigned wide = 2 * element->bits;
  return emit_integer(element->decoder, OP_LSHR, wide, value,
                      sized_literal(element->decoder, element->bits, wide));
}

static void emit_funnel(const Element *element, OpCode code) {
  Decoder *decoder = element->decoder;
  unsigned bits = element->bits, wide = 2 * bits;
  Slot width = sized_literal(decoder, bits, wide);
  Slot high = emit_integer(decoder, OP_SHL, wide, emit_resize(decoder, element->a, bits, wide, false), width);
  Slot pair = emit_integer(decoder, OP_OR, wide, high, emit_resize(decoder, element->b, bits, wide, false));
  Slot amount =
      emit_integer(decoder, OP_UREM, wide, emit_resize(decoder, element->c, bits, wide, false), width);
  Slot shifted = emit_integer(decoder, code, wide, pair, amount);
  emit_result(element, code == OP_SHL ? emit_high_half(element, shifted) : shifted, wide, false);
}

static void emit_element(const Element *element, const Intrinsic *intrinsic, const char *name,
                         bool may_poison) {
  Decoder *decoder = element->decoder;
  unsigned bits = element->bits, count = slots_for(bits);
  Slot a = element->a, b = element->b;
  Op op = {.code = intrinsic->detail, .bits = bits, .to = new_slots(decoder, count), .a = a, .b = a};
  switch (intrinsic->kind) {
  case PICK:
    emit_select(decoder, element->to, emit_compare(decoder, intrinsic->detail, bits, a, b), a, b, count);
    break;
  case ABSOLUTE:
    op.code = OP_SUB;
    op.a = sized_literal(decoder, 0, bits);
    op.flags = may_poison ? NO_SIGNED_WRAP : 0;
    emit(decoder, op);
    emit_select(decoder, element->to, emit_compare(decoder, LLVMIntSLT, bits, a, op.a), op.to, a, count);
    break;
  case REVERSE:
  case COUNT:
    if (intrinsic->kind == REVERSE) op.code = OP_REVERSE;
    op.number = intrinsic->detail;
    op.flags = may_poison ? IS_EXACT : 0;
    emit(decoder, op);
    emit_result(element, op.to, bits, false);
    break;
  case WIDEN: emit_checked(element, intrinsic->detail, intrinsic->is_signed, is_among(name, "sat")); break;
  case HIGH_PRODUCT: {
    bool is_signed =
        intrinsic->is_signed && !is_among(name, "ui") && !is_among(name, "ull") && !is_among(name, "us");
    emit_result(element, emit_high_half(element, emit_exact(element, OP_MUL, is_signed)), 2 * bits, false);
    break;
  }
  case FUNNEL: emit_funnel(element, intrinsic->detail); break;
  case ORDER:
    emit_result(element,
                emit_integer(decoder, OP_SUB, 8, emit_compare(decoder, intrinsic->detail, bits, a, b),
                             emit_compare(decoder, intrinsic->detail, bits, b, a)),
                8, true);
    break;
  case PERMUTE:
    emit(decoder, (Op){.code = OP_PERMUTE, .bits = 32, .to = element->to, .a = a, .b = b, .c = element->c});
    break;
  }
}

static bool decode_reduction(Decoder *decoder, LLVMValueRef call, const char *name) {
  static const struct {
    const char *names;
    OpCode code;
  } reductions[] = {{"add", OP_ADD}, {"mul", OP_MUL},   {"and", OP_AND},  {"or", OP_OR},
                    {"xor", OP_XOR}, {"fadd", OP_FADD}, {"fmul", OP_FMUL}};
  const __typeof__(reductions[0]) *found = FIND_NAMED(reductions, name, strcspn(name, "."));
  if (!found) return false;
  bool has_start = LLVMGetNumArgOperands(call) == 2;
  LLVMValueRef vector = LLVMGetOperand(call, has_start);
  Op op = {.code = found->code, .type = float_type(LLVMTypeOf(call)), .bits = scalar_bits(decoder, call)};
  op.to = op.a = slot_of(decoder, call);
  emit_move(decoder, op.to, operand_slot(decoder, call, 0), slots_for(op.bits));
  for (unsigned i = !has_start; i < element_count(vector); i++) {
    op.b = element_slot(decoder, vector, i);
    emit(decoder, op);
  }
  return true;
}

bool decode_integer_intrinsic(Decoder *decoder, LLVMValueRef call, const char *name) {
  const char *reduction = past_prefix(name, "vector.reduce.");
  if (reduction) return decode_reduction(decoder, call, reduction);
  const Intrinsic *intrinsic = FIND_NAMED(INTRINSICS, name, strcspn(name, "."));
  unsigned arguments = LLVMGetNumArgOperands(call);
  if (!intrinsic || !arguments || !slot_count(decoder, LLVMTypeOf(call))) return false;
  LLVMValueRef first = LLVMGetOperand(call, 0), last = LLVMGetOperand(call, arguments - 1);
  if (LLVMGetTypeKind(scalar_type(first)) != LLVMIntegerTypeKind ||
      element_count(first) != element_count(call))
    return false;
  if (is_among(name, "fix") || (intrinsic->kind == PERMUTE && strchr(name, '.'))) return false;
  bool may_poison = arguments == 2 && LLVMIsAConstant(last) && !LLVMIsNull(last);
  for (unsigned i = 0; i < element_count(call); i++) {
    Element element = {.decoder = decoder,
                       .to = element_slot(decoder, call, i),
                       .a = element_slot(decoder, first, i),
                       .b = element_slot(decoder, LLVMGetOperand(call, arguments > 1), i),
                       .c = element_slot(decoder, last, i),
                       .bits = scalar_bits(decoder, first),
                       .result_bits = scalar_bits(decoder, call)};
    emit_element(&element, intrinsic, name, may_poison);
  }
  return true;
}
