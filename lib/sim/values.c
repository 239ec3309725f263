// How types map to slots, and what constants are worth.
#include "sim/program.h"

enum { MAX_LEAVES = 4096 };

LaunchType float_type(LLVMTypeRef scalar) {
  switch (LLVMGetTypeKind(scalar)) {
  case LLVMHalfTypeKind: return LAUNCH_F16;
  case LLVMBFloatTypeKind: return LAUNCH_BF16;
  case LLVMFloatTypeKind: return LAUNCH_F32;
  case LLVMDoubleTypeKind: return LAUNCH_F64;
  default: return LAUNCH_TYPE_COUNT;
  }
}

uint64_t member_count(LLVMTypeRef type) {
  switch (LLVMGetTypeKind(type)) {
  case LLVMStructTypeKind: return LLVMCountStructElementTypes(type);
  case LLVMArrayTypeKind: return LLVMGetArrayLength2(type);
  case LLVMVectorTypeKind: return LLVMGetVectorSize(type);
  default: return 0;
  }
}

LLVMTypeRef member_type(LLVMTypeRef type, uint64_t index) {
  return LLVMGetTypeKind(type) == LLVMStructTypeKind ? LLVMStructGetTypeAtIndex(type, (unsigned)index)
                                                     : LLVMGetElementType(type);
}

uint64_t member_offset(const SimProgram *program, LLVMTypeRef type, uint64_t index) {
  if (LLVMGetTypeKind(type) == LLVMStructTypeKind)
    return LLVMOffsetOfElement(program->layout, type, (unsigned)index);
  return index * LLVMABISizeOfType(program->layout, LLVMGetElementType(type));
}

static bool add_leaves(SimProgram *program, Shape *shape, LLVMTypeRef type, uint64_t offset) {
  LLVMTypeKind kind = LLVMGetTypeKind(type);
  if (kind == LLVMStructTypeKind || kind == LLVMArrayTypeKind || kind == LLVMVectorTypeKind) {
    if (!LLVMTypeIsSized(type) || member_count(type) > MAX_LEAVES) return false;
    for (uint64_t i = 0; i < member_count(type); i++) {
      LLVMTypeRef member = member_type(type, i);
      if (!add_leaves(program, shape, member, offset + member_offset(program, type, i))) return false;
      if (kind == LLVMVectorTypeKind)
        shape->storable &=
            LLVMSizeOfTypeInBits(program->layout, member) == 8 * LLVMABISizeOfType(program->layout, member);
    }
    return shape->leaves.count <= MAX_LEAVES;
  }
  if (kind != LLVMIntegerTypeKind && kind != LLVMPointerTypeKind && float_type(type) == LAUNCH_TYPE_COUNT)
    return false;
  int bits = (int)LLVMSizeOfTypeInBits(program->layout, type);
  if (kind == LLVMPointerTypeKind && bits != 64) {
    // A short pointer keeps its full address while it stays in a register.
    shape->storable = false;
    bits = 64;
  }
  if (bits > MAX_INTEGER_BITS) return false;
  for (int done = 0; done < bits; done += 64)
    PUSH(&program->arena, shape->leaves,
         (Leaf){(uint32_t)offset + done / 8, (uint8_t)min_int(64, bits - done), type});
  return true;
}

const Shape *shape_of(SimProgram *program, LLVMTypeRef type) {
  Shape *shape = map_get(&program->shapes, type);
  if (shape) return shape;
  shape = NEW(&program->arena, Shape);
  shape->storable = true;
  if (LLVMGetTypeKind(type) != LLVMVoidTypeKind) {
    if (!add_leaves(program, shape, type, 0)) return NULL;
    shape->bytes = LLVMStoreSizeOfType(program->layout, type);
  }
  map_put(&program->arena, &program->shapes, type, shape);
  return shape;
}

// llvm-c gives an integer of more than 64 bits only as text.
static void evaluate_wide_integer(LLVMValueRef constant, const Shape *shape, Datum *datums) {
  char *text = LLVMPrintValueToString(constant);
  const char *digit = strchr(text, ' ') + 1;
  bool negative = *digit == '-';
  for (digit += negative; *digit; digit++) {
    __int128_t carry = negative ? '0' - *digit : *digit - '0';
    for (int i = 0; i < shape->leaves.count; i++) {
      carry += (__int128_t)datums[i].bits * 10;
      datums[i].bits = (uint64_t)carry & low_bits(shape->leaves.at[i].bits);
      carry >>= 64;
    }
  }
  LLVMDisposeMessage(text);
}

static bool evaluate_scalar(SimProgram *program, LLVMValueRef constant, uint64_t *bits) {
  const Shape *shape = shape_of(program, LLVMTypeOf(constant));
  Datum datums[MAX_INTEGER_BITS / 64] = {0};
  if (!shape || member_count(LLVMTypeOf(constant)) || shape->leaves.count != 1 ||
      !evaluate_constant(program, constant, datums))
    return false;
  *bits = datums->bits;
  return true;
}

static bool evaluate_address(SimProgram *program, LLVMValueRef constant, uint64_t *address) {
  LLVMTypeRef type = LLVMGetGEPSourceElementType(constant);
  for (int i = 1; i < LLVMGetNumOperands(constant); i++) {
    LLVMValueRef operand = LLVMGetOperand(constant, i);
    uint64_t index;
    if (!evaluate_scalar(program, operand, &index)) return false;
    index = (uint64_t)sign_extend(index, shape_of(program, LLVMTypeOf(operand))->leaves.at[0].bits);
    *address +=
        i == 1 ? index * LLVMABISizeOfType(program->layout, type) : member_offset(program, type, index);
    if (i > 1) type = member_type(type, index);
  }
  return true;
}

// The operand's bits, lowest first, dealt out to the result's datums, which start as zeros.
static bool evaluate_bitcast(SimProgram *program, LLVMValueRef operand, const Shape *to, Datum *datums) {
  const Shape *from = shape_of(program, LLVMTypeOf(operand));
  Datum *parts = from ? NEW_ARRAY(&program->arena, Datum, from->leaves.count) : NULL;
  if (!parts || !evaluate_constant(program, operand, parts)) return false;
  int datum = 0, filled = 0;
  for (int part = 0; part < from->leaves.count; part++)
    for (int bit = 0; bit < from->leaves.at[part].bits; bit++) {
      datums[datum].bits |= (parts[part].bits >> bit & 1) << filled;
      datums[datum].undefined |= parts[part].undefined;
      if (++filled < to->leaves.at[datum].bits) continue;
      datum++;
      filled = 0;
    }
  return true;
}

static bool evaluate_expression(SimProgram *program, LLVMValueRef constant, uint64_t *bits) {
  LLVMOpcode opcode = LLVMGetConstOpcode(constant);
  uint64_t right;
  if (!evaluate_scalar(program, LLVMGetOperand(constant, 0), bits)) return false;
  if (opcode == LLVMGetElementPtr) return evaluate_address(program, constant, bits);
  if (LLVMGetNumOperands(constant) == 1) return true; // the casts that constants allow keep the low bits
  if (!evaluate_scalar(program, LLVMGetOperand(constant, 1), &right)) return false;
  switch (opcode) {
  case LLVMAdd: *bits += right; return true;
  case LLVMSub: *bits -= right; return true;
  case LLVMMul: *bits *= right; return true;
  case LLVMXor: *bits ^= right; return true;
  default: return false;
  }
}

bool evaluate_constant(SimProgram *program, LLVMValueRef constant, Datum *datums) {
  LLVMTypeRef type = LLVMTypeOf(constant);
  const Shape *shape = shape_of(program, type);
  if (!shape) return false;
  int count = shape->leaves.count;
  uint16_t undefined = LLVMIsPoison(constant) ? POISON : LLVMIsUndef(constant) ? UNDEFINED : 0;
  for (int i = 0; i < count; i++)
    datums[i] =
        (Datum){.bits = undefined ? GARBAGE & low_bits(shape->leaves.at[i].bits) : 0, .undefined = undefined};
  if (undefined || !count || LLVMIsNull(constant)) return true;
  if (LLVMIsAConstantExpr(constant) && LLVMGetConstOpcode(constant) == LLVMBitCast)
    return evaluate_bitcast(program, LLVMGetOperand(constant, 0), shape, datums);
  if (member_count(type)) {
    for (unsigned i = 0; i < member_count(type); i++) {
      LLVMValueRef member = LLVMGetAggregateElement(constant, i);
      if (!member || !evaluate_constant(program, member, datums)) return false;
      datums += shape_of(program, LLVMTypeOf(member))->leaves.count;
    }
    return true;
  }
  unsigned bits = shape->leaves.at[0].bits;
  if (LLVMIsAConstantFP(constant))
    constant = LLVMConstBitCast(constant, LLVMIntTypeInContext(LLVMGetTypeContext(type), bits));
  if (LLVMIsAGlobalAlias(constant)) return evaluate_constant(program, LLVMAliasGetAliasee(constant), datums);
  if (LLVMIsAConstantInt(constant)) {
    if (count > 1)
      evaluate_wide_integer(constant, shape, datums);
    else
      datums->bits = LLVMConstIntGetZExtValue(constant);
    return true;
  }
  if (LLVMIsAConstantExpr(constant)) {
    bool known = evaluate_expression(program, constant, &datums->bits);
    datums->bits &= low_bits(bits);
    return known;
  }
  datums->bits = (uint64_t)map_get(&program->addresses, constant);
  return datums->bits != 0;
}
