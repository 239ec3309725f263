// Decodes the instructions that compute values and access memory.
#include "sim/decode.h"

static uint16_t poison_flags(LLVMValueRef instruction) {
  switch (LLVMGetInstructionOpcode(instruction)) {
  case LLVMAdd:
  case LLVMSub:
  case LLVMMul:
  case LLVMShl:
  case LLVMTrunc:
    return (LLVMGetNSW(instruction) ? NO_SIGNED_WRAP : 0) | (LLVMGetNUW(instruction) ? NO_UNSIGNED_WRAP : 0);
  case LLVMUDiv:
  case LLVMSDiv:
  case LLVMLShr:
  case LLVMAShr: return LLVMGetExact(instruction) ? IS_EXACT : 0;
  case LLVMOr: return LLVMGetIsDisjoint(instruction) ? IS_EXACT : 0;
  case LLVMZExt:
  case LLVMUIToFP: return LLVMGetNNeg(instruction) ? IS_EXACT : 0;
  case LLVMICmp: return LLVMGetICmpSameSign(instruction) ? IS_EXACT : 0;
  default: return 0;
  }
}

static const struct {
  LLVMOpcode opcode;
  OpCode code;
  uint16_t flags;
} ELEMENTWISE[] = {
    {LLVMAdd, OP_ADD, 0},
    {LLVMSub, OP_SUB, 0},
    {LLVMMul, OP_MUL, 0},
    {LLVMUDiv, OP_UDIV, 0},
    {LLVMSDiv, OP_SDIV, 0},
    {LLVMURem, OP_UREM, 0},
    {LLVMSRem, OP_SREM, 0},
    {LLVMShl, OP_SHL, 0},
    {LLVMLShr, OP_LSHR, 0},
    {LLVMAShr, OP_ASHR, 0},
    {LLVMAnd, OP_AND, 0},
    {LLVMOr, OP_OR, 0},
    {LLVMXor, OP_XOR, 0},
    {LLVMICmp, OP_COMPARE, 0},
    {LLVMTrunc, OP_RESIZE, 0},
    {LLVMZExt, OP_RESIZE, 0},
    {LLVMSExt, OP_RESIZE, IS_SIGNED},
    {LLVMPtrToInt, OP_RESIZE, 0},
    {LLVMIntToPtr, OP_RESIZE, 0},
    {LLVMPtrToAddr, OP_RESIZE, 0},
    {LLVMAddrSpaceCast, OP_MOVE, 0},
    {LLVMFAdd, OP_FADD, 0},
    {LLVMFSub, OP_FSUB, 0},
    {LLVMFMul, OP_FMUL, 0},
    {LLVMFDiv, OP_FDIV, 0},
    {LLVMFNeg, OP_FNEG, 0},
    {LLVMFCmp, OP_FCOMPARE, 0},
    {LLVMFPExt, OP_FCAST, 0},
    {LLVMFPTrunc, OP_FCAST, 0},
    {LLVMUIToFP, OP_FROM_INTEGER, 0},
    {LLVMSIToFP, OP_FROM_INTEGER, IS_SIGNED},
    {LLVMFPToUI, OP_TO_INTEGER, 0},
    {LLVMFPToSI, OP_TO_INTEGER, IS_SIGNED},
};

static void decode_elementwise(Decoder *decoder, LLVMValueRef instruction, Op op) {
  LLVMValueRef first = LLVMGetOperand(instruction, 0);
  LLVMValueRef last = LLVMGetOperand(instruction, LLVMGetNumOperands(instruction) - 1);
  op.flags |= poison_flags(instruction);
  op.bits = scalar_bits(decoder, op.code == OP_TO_INTEGER ? instruction : first);
  op.number = scalar_bits(decoder, instruction);
  if (op.code >= OP_FADD)
    op.type =
        scalar_float_type(decoder, op.code == OP_FCAST || op.code == OP_FROM_INTEGER ? instruction : first);
  if (op.code == OP_FROM_INTEGER || op.code == OP_TO_INTEGER) decoder->unsupported |= op.bits > 64;
  if (op.code == OP_COMPARE) op.variant = LLVMGetICmpPredicate(instruction);
  if (op.code == OP_FCOMPARE) op.variant = LLVMGetFCmpPredicate(instruction);
  if (op.code == OP_FCAST) op.variant = scalar_float_type(decoder, first);
  if (is_rounding_constant(first) || is_rounding_constant(last)) op.flags |= ROUNDS_ON_PURPOSE;
  for (unsigned i = 0; i < element_count(instruction); i++) {
    op.to = element_slot(decoder, instruction, i);
    op.a = element_slot(decoder, first, i);
    op.b = element_slot(decoder, last, i);
    if (op.code >= OP_FADD)
      emit_real(decoder, instruction, i, op);
    else
      emit(decoder, op);
  }
}

static void decode_address(Decoder *decoder, LLVMValueRef instruction, unsigned element) {
  LLVMTypeRef type = LLVMGetGEPSourceElementType(instruction);
  Slot to = element_slot(decoder, instruction, element),
       base = element_slot(decoder, LLVMGetOperand(instruction, 0), element);
  uint64_t constant = 0;
  for (int i = 1; i < LLVMGetNumOperands(instruction); i++) {
    LLVMValueRef index = LLVMGetOperand(instruction, i);
    if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
      uint64_t field =
          LLVMConstIntGetZExtValue(LLVMIsAConstantInt(index) ? index : LLVMGetAggregateElement(index, 0));
      constant += member_offset(decoder->program, type, field);
      type = member_type(type, field);
      continue;
    }
    if (i > 1) type = member_type(type, 0);
    emit(decoder, (Op){.code = OP_OFFSET,
                       .bits = min_int(64, scalar_bits(decoder, index)),
                       .to = to,
                       .a = base,
                       .b = element_slot(decoder, index, element),
                       .number = LLVMABISizeOfType(decoder->program->layout, type)});
    base = to;
  }
  if (constant || base != to)
    emit(decoder, (Op){.code = OP_OFFSET,
                       .bits = 64,
                       .to = to,
                       .a = base,
                       .b = literal(decoder, 1),
                       .number = constant});
}

// The first slot of the member that extractvalue or insertvalue names, within its aggregate.
static unsigned member_slot(Decoder *decoder, LLVMValueRef instruction) {
  LLVMTypeRef type = LLVMTypeOf(LLVMGetOperand(instruction, 0));
  unsigned slot = 0;
  for (unsigned level = 0; level < LLVMGetNumIndices(instruction); level++) {
    unsigned index = LLVMGetIndices(instruction)[level];
    for (unsigned i = 0; i < index; i++) slot += slot_count(decoder, member_type(type, i));
    type = member_type(type, index);
  }
  return slot;
}

static Slot poison_element(Decoder *decoder, LLVMValueRef vector) {
  return slot_of(decoder, LLVMGetPoison(scalar_type(vector)));
}

static void decode_element_access(Decoder *decoder, LLVMValueRef instruction) {
  bool inserts = LLVMIsAInsertElementInst(instruction);
  LLVMValueRef vector = LLVMGetOperand(instruction, 0), index = LLVMGetOperand(instruction, inserts ? 2 : 1);
  unsigned count = slot_count(decoder, scalar_type(vector)), bits = scalar_bits(decoder, index);
  Slot position = emit_resize(decoder, slot_of(decoder, index), bits, 64, false),
       to = slot_of(decoder, instruction);
  bool is_known = LLVMIsAConstantInt(index) && bits <= 64;
  if (!inserts) emit_move(decoder, to, poison_element(decoder, vector), count);
  for (unsigned i = 0; i < element_count(vector); i++) {
    Slot element = element_slot(decoder, vector, i), result = inserts ? to + i * count : to;
    Slot chosen = inserts ? operand_slot(decoder, instruction, 1) : element,
         otherwise = inserts ? element : to;
    if (!is_known)
      emit_select(decoder, result, emit_compare(decoder, LLVMIntEQ, 64, position, literal(decoder, i)),
                  chosen, otherwise, count);
    else if (LLVMConstIntGetZExtValue(index) == i)
      emit_move(decoder, result, chosen, count);
    else if (inserts)
      emit_move(decoder, result, otherwise, count);
  }
}

static void decode_shuffle_vector(Decoder *decoder, LLVMValueRef instruction) {
  unsigned width = element_count(LLVMGetOperand(instruction, 0));
  for (unsigned i = 0; i < element_count(instruction); i++) {
    int pick = LLVMGetMaskValue(instruction, i);
    Slot from = pick < 0 ? poison_element(decoder, instruction)
                         : element_slot(decoder, LLVMGetOperand(instruction, pick / width), pick % width);
    emit_move(decoder, element_slot(decoder, instruction, i), from,
              slot_count(decoder, scalar_type(instruction)));
  }
}

// CUDA's atomics are relaxed although clang writes seq_cst, so only a stated release counts on an update.
static void emit_release(Decoder *decoder, LLVMAtomicOrdering ordering, bool is_store) {
  if (ordering == LLVMAtomicOrderingRelease || ordering == LLVMAtomicOrderingAcquireRelease ||
      (is_store && ordering == LLVMAtomicOrderingSequentiallyConsistent))
    emit(decoder, (Op){.code = OP_FENCE});
}

static void decode_load_or_store(Decoder *decoder, LLVMValueRef instruction) {
  bool stores = LLVMIsAStoreInst(instruction);
  LLVMValueRef value = stores ? LLVMGetOperand(instruction, 0) : instruction;
  Op op =
      access_op(decoder, stores ? OP_STORE : OP_LOAD, LLVMGetOperand(instruction, stores), LLVMTypeOf(value));
  LLVMAtomicOrdering ordering = LLVMGetOrdering(instruction);
  // Enzyme claims too much for scalars, which the hardware forgives. A vector is one wide access.
  uint64_t claimed = LLVMGetAlignment(instruction);
  if (element_count(value) > 1 || claimed < op.number) op.number = claimed;
  if (ordering != LLVMAtomicOrderingNotAtomic || LLVMGetVolatile(instruction))
    op.flags = IS_ATOMIC | IS_OBSERVED;
  else if (!stores && seeds_swap_loop(&decoder->scratch, instruction))
    op.flags = IS_ATOMIC;
  if (stores) emit_release(decoder, ordering, true);
  op.to = op.b = slot_of(decoder, value);
  emit(decoder, op);
}

static void decode_atomic(Decoder *decoder, LLVMValueRef instruction) {
  bool swaps = LLVMIsAAtomicCmpXchgInst(instruction);
  LLVMValueRef value = LLVMGetOperand(instruction, 1);
  Op op = access_op(decoder, swaps ? OP_SWAP : OP_UPDATE, LLVMGetOperand(instruction, 0), LLVMTypeOf(value));
  op.flags = IS_ATOMIC | (LLVMGetFirstUse(instruction) ? IS_OBSERVED : 0);
  op.type = float_type(scalar_type(value));
  op.bits = scalar_bits(decoder, value);
  op.to = slot_of(decoder, instruction);
  op.b = slot_of(decoder, value);
  // The hardware updates a vector in pieces when its address allows no more.
  if (element_count(value) > 1) op.number = min_int(LLVMGetAlignment(instruction), (int)op.number);
  if (swaps)
    op.c = operand_slot(decoder, instruction, 2);
  else
    op.variant = LLVMGetAtomicRMWBinOp(instruction);
  if (!swaps) op.flags |= flushing_of_atomic(decoder, instruction);
  emit_release(decoder, swaps ? LLVMGetCmpXchgSuccessOrdering(instruction) : LLVMGetOrdering(instruction),
               false);
  emit(decoder, op);
}

static void decode_alloca(Decoder *decoder, LLVMValueRef instruction) {
  LLVMValueRef count = LLVMGetOperand(instruction, 0);
  Slot size =
      literal(decoder, LLVMABISizeOfType(decoder->program->layout, LLVMGetAllocatedType(instruction)));
  Slot bytes =
      emit_integer(decoder, OP_MUL, 64, size,
                   emit_resize(decoder, slot_of(decoder, count), scalar_bits(decoder, count), 64, false));
  emit(decoder, (Op){.code = OP_ALLOCA,
                     .to = slot_of(decoder, instruction),
                     .a = bytes,
                     .number = LLVMGetAlignment(instruction)});
}

// LLVM 19's C interface does not give the scope.
static void decode_fence(Decoder *decoder, LLVMValueRef instruction) {
  char *text = LLVMPrintValueToString(instruction);
  if (!strstr(text, "\"singlethread\""))
    emit(decoder, (Op){.code = OP_FENCE, .flags = strstr(text, "\"block\"") ? BLOCK_SCOPE : 0});
  LLVMDisposeMessage(text);
}

static void decode_select(Decoder *decoder, LLVMValueRef instruction) {
  for (unsigned i = 0; i < element_count(instruction); i++)
    emit_select(decoder, element_slot(decoder, instruction, i),
                element_slot(decoder, LLVMGetOperand(instruction, 0), i),
                element_slot(decoder, LLVMGetOperand(instruction, 1), i),
                element_slot(decoder, LLVMGetOperand(instruction, 2), i),
                slot_count(decoder, scalar_type(instruction)));
}

void decode_instruction(Decoder *decoder, LLVMValueRef instruction) {
  LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
  unsigned count = slot_count(decoder, LLVMTypeOf(instruction));
  Slot to = slot_of(decoder, instruction);
  if (decoder->unsupported) return;
  for (int i = 0; i < COUNT_OF(ELEMENTWISE); i++) {
    if (ELEMENTWISE[i].opcode != opcode) continue;
    decode_elementwise(decoder, instruction,
                       (Op){.code = ELEMENTWISE[i].code, .flags = ELEMENTWISE[i].flags});
    return;
  }
  switch (opcode) {
  case LLVMFRem: decode_math(decoder, instruction, "fmod"); break;
  case LLVMGetElementPtr:
    for (unsigned i = 0; i < element_count(instruction); i++) decode_address(decoder, instruction, i);
    break;
  case LLVMBitCast:
    emit_repack(decoder, to, LLVMTypeOf(instruction), operand_slot(decoder, instruction, 0),
                LLVMTypeOf(LLVMGetOperand(instruction, 0)));
    break;
  case LLVMFreeze:
    for (unsigned i = 0; i < count; i++)
      emit(decoder, (Op){.code = OP_FREEZE, .to = to + i, .a = operand_slot(decoder, instruction, 0) + i});
    break;
  case LLVMSelect: decode_select(decoder, instruction); break;
  case LLVMExtractValue:
    emit_move(decoder, to, operand_slot(decoder, instruction, 0) + member_slot(decoder, instruction), count);
    break;
  case LLVMInsertValue:
    emit_move(decoder, to, operand_slot(decoder, instruction, 0), count);
    emit_move(decoder, to + member_slot(decoder, instruction), operand_slot(decoder, instruction, 1),
              slot_count(decoder, LLVMTypeOf(LLVMGetOperand(instruction, 1))));
    break;
  case LLVMExtractElement:
  case LLVMInsertElement: decode_element_access(decoder, instruction); break;
  case LLVMShuffleVector: decode_shuffle_vector(decoder, instruction); break;
  case LLVMLoad:
  case LLVMStore: decode_load_or_store(decoder, instruction); break;
  case LLVMAtomicRMW:
  case LLVMAtomicCmpXchg: decode_atomic(decoder, instruction); break;
  case LLVMAlloca: decode_alloca(decoder, instruction); break;
  case LLVMFence: decode_fence(decoder, instruction); break;
  case LLVMCall: decode_call(decoder, instruction); break;
  default: decoder->unsupported = true;
  }
}
