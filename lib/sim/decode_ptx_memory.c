// Decodes the loads, stores and atomics of inline PTX:  [results,] [address][, values]
#include "sim/decode_ptx.h"

static bool is_cast(LLVMValueRef value, LLVMOpcode opcode) {
  if (LLVMIsAConstantExpr(value)) return LLVMGetConstOpcode(value) == opcode;
  return LLVMIsAInstruction(value) && LLVMGetInstructionOpcode(value) == opcode;
}

// The simulator's addresses do not fit the 32 bits of one in shared memory, so that is traced to its pointer.
static Slot read_address(Assembly *assembly, int index) {
  Decoder *decoder = assembly->decoder;
  const PtxWord *word = &assembly->statement.words[index];
  int argument = word->kind == PTX_OPERAND ? ptx_argument_of(assembly->constraints, word->number) : -1;
  Slot base = ptx_read(assembly, index, 64);
  if (!decoder->unsupported && argument >= 0 && word->number >= (uint64_t)assembly->outputs) {
    LLVMValueRef value = LLVMGetOperand(assembly->call, argument);
    if (is_cast(value, LLVMTrunc)) value = LLVMGetOperand(value, 0);
    if (is_cast(value, LLVMPtrToInt)) value = LLVMGetOperand(value, 0);
    decoder->unsupported |= scalar_bits(decoder, value) != 64;
    base = slot_of(decoder, value);
  }
  if (!word->offset) return base;
  return emit_value(
      decoder,
      (Op){.code = OP_OFFSET, .bits = 64, .a = base, .b = literal(decoder, 1), .number = word->offset});
}

static bool read_operation(const PtxStatement *statement, PtxType type, Op *op) {
  static const struct {
    const char *name;
    LLVMAtomicRMWBinOp of_unsigned, of_signed, of_real;
  } operations[] = {
      {"add", LLVMAtomicRMWBinOpAdd, LLVMAtomicRMWBinOpAdd, LLVMAtomicRMWBinOpFAdd},
      {"max", LLVMAtomicRMWBinOpUMax, LLVMAtomicRMWBinOpMax, LLVMAtomicRMWBinOpFMax},
      {"min", LLVMAtomicRMWBinOpUMin, LLVMAtomicRMWBinOpMin, LLVMAtomicRMWBinOpFMin},
      {"and", LLVMAtomicRMWBinOpAnd},
      {"or", LLVMAtomicRMWBinOpOr},
      {"xor", LLVMAtomicRMWBinOpXor},
      {"inc", LLVMAtomicRMWBinOpUIncWrap},
      {"dec", LLVMAtomicRMWBinOpUDecWrap},
      {"exch cas", LLVMAtomicRMWBinOpXchg},
  };
  for (int i = 0; i < COUNT_OF(operations); i++) {
    if (!ptx_has(statement, operations[i].name)) continue;
    op->variant = type.real != LAUNCH_TYPE_COUNT ? operations[i].of_real
                  : type.is_signed               ? operations[i].of_signed
                                                 : operations[i].of_unsigned;
    if (type.real == LAUNCH_F32 && !ptx_has(statement, "noftz")) op->flags |= FLUSHES_IN_GLOBAL;
    return true;
  }
  return false;
}

static Op access_of(Assembly *assembly, PtxType piece, unsigned pieces) {
  const PtxStatement *statement = &assembly->statement;
  unsigned count = pieces * piece.count;
  LLVMTypeRef scalar = piece.count > 1 ? LLVMGetElementType(piece.type) : piece.type;
  Op op = {.type = piece.real, .bits = piece.bits / piece.count};
  op.code = ptx_is(statement, "ld ldu") ? OP_LOAD
            : ptx_is(statement, "st")   ? OP_STORE
            : ptx_has(statement, "cas") ? OP_SWAP
                                        : OP_UPDATE;
  op.shape = decoder_shape(assembly->decoder, count > 1 ? LLVMVectorType(scalar, count) : scalar);
  op.number = op.shape->bytes;
  op.space = ptx_has(statement, "shared*")
                 ? 3
                 : ptx_has(statement, "global") || (op.code == OP_UPDATE && pieces > 1);
  if (ptx_has(statement, "atom red volatile relaxed acquire release cv"))
    op.flags = IS_ATOMIC | (LLVMGetFirstUse(assembly->call) ? IS_OBSERVED : 0);
  op.to = new_slots(assembly->decoder, count + 1);
  op.b = new_slots(assembly->decoder, count);
  return op;
}

bool decode_ptx_memory(Assembly *assembly) {
  Decoder *decoder = assembly->decoder;
  const PtxStatement *statement = &assembly->statement;
  PtxType piece = ptx_type(assembly, 0);
  int pieces = ptx_has(statement, "v8") ? 8 : ptx_has(statement, "v4") ? 4 : 1 + ptx_has(statement, "v2");
  int results = ptx_is(statement, "st red") ? 0 : pieces;
  if (piece.bits < 8 || statement->count <= results || !statement->words[results].is_address ||
      ptx_has(statement, "local const param async mmio shared::cluster"))
    return false;
  Op op = access_of(assembly, piece, pieces);
  if (op.code >= OP_UPDATE && !read_operation(statement, piece, &op)) return false;
  op.a = read_address(assembly, results);
  for (int i = 0; i < pieces && op.code != OP_LOAD; i++)
    emit_move(decoder, op.b + i * piece.count, ptx_read_numbers(assembly, results + 1 + i, piece),
              piece.count);
  if (op.code == OP_SWAP) op.c = ptx_read(assembly, results + 2, piece.bits);
  if (ptx_has(statement, "release acq_rel"))
    emit(decoder, (Op){.code = OP_FENCE, .flags = ptx_has(statement, "cta") ? BLOCK_SCOPE : 0});
  emit(decoder, op);
  for (int i = 0; i < results; i++) ptx_write_numbers(assembly, i, op.to + i * piece.count, piece);
  return true;
}
