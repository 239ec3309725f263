// Decodes the moves, selections and integer arithmetic of inline PTX.
#include "sim/decode_ptx.h"

// Either side may be several registers, as in `mov.b32 {low, high}, pair`.
static bool decode_move(Assembly *assembly, PtxType whole) {
  int targets = ptx_count_at(&assembly->statement, 0), sources = ptx_count_at(&assembly->statement, 1);
  int count = max_int(targets, sources);
  if (min_int(targets, sources) != 1 || assembly->statement.count != 1 + count || whole.bits % count)
    return false;
  LLVMContextRef context = LLVMGetTypeContext(whole.type);
  unsigned bits = whole.bits / count;
  PtxType parts = {whole.bits, count, .type = LLVMVectorType(LLVMIntTypeInContext(context, bits), count)};
  if (sources == 1) {
    Slot first = ptx_read_numbers(assembly, targets, parts);
    for (int i = 0; i < targets; i++) ptx_write(assembly, i, first + i, bits, false);
    return true;
  }
  Slot first = new_slots(assembly->decoder, count);
  for (int i = 0; i < count; i++) emit_move(assembly->decoder, first + i, ptx_read(assembly, 1 + i, bits), 1);
  ptx_write_numbers(assembly, 0, first, parts);
  return true;
}

static Slot emit_choice(Decoder *decoder, Slot condition, Slot if_true, Slot if_false) {
  Slot result = new_slots(decoder, 1);
  emit_select(decoder, result, condition, if_true, if_false, 1);
  return result;
}

// The union of the rows of the truth table that are set.
static Slot emit_logic(Assembly *assembly, uint64_t table) {
  Decoder *decoder = assembly->decoder;
  Slot ones = literal(decoder, UINT32_MAX), result = literal(decoder, 0);
  for (int row = 0; row < 8; row++) {
    if (!(table >> row & 1)) continue;
    Slot term = ones;
    for (int i = 0; i < 3; i++) {
      Slot input = ptx_read(assembly, 1 + i, 32);
      term = emit_integer(decoder, OP_AND, 32, term,
                          row >> (2 - i) & 1 ? input : emit_integer(decoder, OP_XOR, 32, input, ones));
    }
    result = emit_integer(decoder, OP_OR, 32, result, term);
  }
  return result;
}

// A shift by the width or more leaves only the sign.
static Slot emit_shift(Assembly *assembly, PtxType type) {
  Decoder *decoder = assembly->decoder;
  OpCode code = ptx_is(&assembly->statement, "shl") ? OP_SHL : type.is_signed ? OP_ASHR : OP_LSHR;
  Slot amount = ptx_read(assembly, 2, 32), last = literal(decoder, type.bits - 1);
  Slot fits = emit_compare(decoder, LLVMIntULE, 32, amount, last);
  Slot shifted = emit_integer(decoder, code, type.bits, ptx_read(assembly, 1, type.bits),
                              emit_choice(decoder, fits, amount, last));
  return code == OP_ASHR ? shifted : emit_choice(decoder, fits, shifted, literal(decoder, 0));
}

static Slot emit_product(Assembly *assembly, PtxType type, unsigned bits) {
  Decoder *decoder = assembly->decoder;
  unsigned wide = 2 * type.bits;
  Slot factors[2];
  for (int i = 0; i < 2; i++)
    factors[i] = emit_resize(decoder, ptx_read(assembly, 1 + i, type.bits), type.bits, wide, type.is_signed);
  Slot product = emit_integer(decoder, OP_MUL, wide, factors[0], factors[1]);
  if (ptx_has(&assembly->statement, "hi"))
    product = emit_integer(decoder, OP_LSHR, wide, product,
                           emit_resize(decoder, literal(decoder, type.bits), 64, wide, false));
  return emit_resize(decoder, product, wide, bits, false);
}

// In one more bit, which is the carry or the borrow.
static Slot emit_sum(Assembly *assembly, Slot a, Slot b, unsigned bits) {
  Decoder *decoder = assembly->decoder;
  const PtxStatement *statement = &assembly->statement;
  OpCode code = ptx_is(statement, "sub subc") ? OP_SUB : OP_ADD;
  unsigned wide = bits + 1;
  Slot sum = emit_integer(decoder, code, wide, emit_resize(decoder, a, bits, wide, false),
                          emit_resize(decoder, b, bits, wide, false));
  if (ptx_is(statement, "addc subc madc")) {
    decoder->unsupported |= !assembly->has_carry;
    sum = emit_integer(decoder, code, wide, sum, emit_resize(decoder, assembly->carry, 1, wide, false));
  }
  Slot result = emit_resize(decoder, sum, wide, bits, false);
  if (ptx_has(statement, "cc")) {
    decoder->unsupported |= statement->is_guarded;
    assembly->has_carry = true;
    assembly->carry =
        emit_compare(decoder, LLVMIntNE, wide, sum, emit_resize(decoder, result, bits, wide, false));
  }
  return result;
}

static Slot emit_count(Decoder *decoder, OpCode code, Slot value, unsigned bits) {
  return emit_resize(decoder, emit_integer(decoder, code, bits, value, value), bits, 32, false);
}

// The highest bit that is no copy of the sign, or the shift that brings it to the top; -1 if there is none.
static Slot emit_found_bit(Assembly *assembly, PtxType type) {
  Decoder *decoder = assembly->decoder;
  Slot value = ptx_read(assembly, 1, type.bits), last = literal(decoder, type.bits - 1);
  if (type.is_signed)
    value = emit_integer(decoder, OP_XOR, type.bits, value,
                         emit_integer(decoder, OP_ASHR, type.bits, value, last));
  Slot zeros = emit_count(decoder, OP_LEADING_ZEROS, value, type.bits);
  Slot found =
      ptx_has(&assembly->statement, "shiftamt") ? zeros : emit_integer(decoder, OP_SUB, 32, last, zeros);
  return emit_choice(decoder, emit_compare(decoder, LLVMIntULE, 32, zeros, last), found,
                     literal(decoder, UINT32_MAX));
}

static bool emit_binary(Assembly *assembly, PtxType type, Slot *result) {
  Decoder *decoder = assembly->decoder;
  const PtxStatement *statement = &assembly->statement;
  Slot a = ptx_read(assembly, 1, type.bits), b = ptx_read(assembly, 2, type.bits);
  if (ptx_is(statement, "add addc sub subc")) {
    *result = emit_sum(assembly, a, b, type.bits);
  } else if (ptx_is(statement, "min max")) {
    Slot is_less = emit_compare(decoder, type.is_signed ? LLVMIntSLT : LLVMIntULT, type.bits, a, b);
    *result =
        ptx_is(statement, "min") ? emit_choice(decoder, is_less, a, b) : emit_choice(decoder, is_less, b, a);
  } else if (ptx_is(statement, "and or xor")) {
    *result = emit_integer(decoder,
                           ptx_is(statement, "and")  ? OP_AND
                           : ptx_is(statement, "or") ? OP_OR
                                                     : OP_XOR,
                           type.bits, a, b);
  } else {
    return false;
  }
  return statement->count == 3;
}

bool decode_ptx_integer(Assembly *assembly) {
  Decoder *decoder = assembly->decoder;
  const PtxStatement *statement = &assembly->statement;
  PtxType type = ptx_type(assembly, 0);
  if (ptx_is(statement, "mov cvta")) return decode_move(assembly, type);
  if ((type.real != LAUNCH_TYPE_COUNT && !ptx_is(statement, "selp")) || ptx_has(statement, "sat relu"))
    return false;
  unsigned bits = ptx_is(statement, "bfind clz popc") ? 32 : type.bits << ptx_has(statement, "wide");
  Slot result = 0;
  if (ptx_is(statement, "selp")) {
    result = emit_choice(decoder, ptx_read(assembly, 3, 1), ptx_read(assembly, 1, bits),
                         ptx_read(assembly, 2, bits));
  } else if (ptx_is(statement, "not")) {
    result =
        emit_integer(decoder, OP_XOR, bits, ptx_read(assembly, 1, bits), literal(decoder, low_bits(bits)));
  } else if (ptx_is(statement, "neg")) {
    result = emit_integer(decoder, OP_SUB, bits, literal(decoder, 0), ptx_read(assembly, 1, bits));
  } else if (ptx_is(statement, "clz popc")) {
    result = emit_count(decoder, ptx_is(statement, "clz") ? OP_LEADING_ZEROS : OP_COUNT_ONES,
                        ptx_read(assembly, 1, type.bits), type.bits);
  } else if (ptx_is(statement, "bfind")) {
    result = emit_found_bit(assembly, type);
  } else if (ptx_is(statement, "shl shr")) {
    result = emit_shift(assembly, type);
  } else if (ptx_is(statement, "mul mad madc") && bits <= 64) {
    result = emit_product(assembly, type, bits);
    if (!ptx_is(statement, "mul")) result = emit_sum(assembly, result, ptx_read(assembly, 3, bits), bits);
  } else if (!strcmp(statement->opcode, "prmt.b32")) {
    result = emit_value(decoder, (Op){.code = OP_PERMUTE,
                                      .bits = 32,
                                      .a = ptx_read(assembly, 1, 32),
                                      .b = ptx_read(assembly, 2, 32),
                                      .c = ptx_read(assembly, 3, 32)});
  } else if (!strcmp(statement->opcode, "lop3.b32") && statement->count == 5) {
    const PtxWord *table = &statement->words[4];
    int argument = table->kind == PTX_OPERAND ? ptx_argument_of(assembly->constraints, table->number) : -1;
    LLVMValueRef given = argument >= 0 ? LLVMIsAConstantInt(LLVMGetOperand(assembly->call, argument)) : NULL;
    if (!given && table->kind != PTX_INTEGER) return false;
    result = emit_logic(assembly, given ? LLVMConstIntGetZExtValue(given) : table->number);
  } else if (!emit_binary(assembly, type, &result)) {
    return false;
  }
  ptx_write(assembly, 0, result, bits, false);
  return true;
}
