// Decodes the NVVM intrinsics that are not arithmetic, in the spellings of LLVM 19 and 22.
#include "sim/decode.h"

bool decode_special_register(Decoder *decoder, Slot to, const char *name) {
  static const struct {
    const char *names;
    SpecialRegister which;
  } registers[] = {
      {"tid.x tid.y tid.z", THREAD_INDEX},
      {"ntid.x ntid.y ntid.z", BLOCK_SIZE},
      {"ctaid.x ctaid.y ctaid.z", BLOCK_INDEX},
      {"nctaid.x nctaid.y nctaid.z", GRID_SIZE},
      {"laneid", LANE_INDEX},
      {"warpid", WARP_INDEX},
      {"warpsize", WARP_SIZE},
      {"lanemask.eq lanemask_eq", LANES_EQUAL},
      {"lanemask.lt lanemask_lt", LANES_BELOW},
      {"lanemask.le lanemask_le", LANES_UP_TO},
      {"lanemask.gt lanemask_gt", LANES_ABOVE},
      {"lanemask.ge lanemask_ge", LANES_FROM},
      {"dynamic_smem_size", DYNAMIC_SHARED_BYTES},
  };
  const __typeof__(registers[0]) *found = FIND_NAMED(registers, name, strlen(name));
  if (!found) return false;
  uint64_t axis = found->which <= GRID_SIZE ? name[strlen(name) - 1] - 'x' : 0;
  emit(decoder, (Op){.code = OP_REGISTER, .variant = found->which, .to = to, .number = axis});
  return true;
}

static bool decode_collective(Decoder *decoder, LLVMValueRef call, const char *name) {
  static const struct {
    const char *prefix;
    Collective kind;
    LLVMAtomicRMWBinOp reduction;
  } collectives[] = {
      {"bar.warp.sync", SYNC_ONLY, 0},
      {"shfl.sync.idx", SHUFFLE_INDEX, 0},
      {"shfl.sync.up", SHUFFLE_UP, 0},
      {"shfl.sync.down", SHUFFLE_DOWN, 0},
      {"shfl.sync.bfly", SHUFFLE_XOR, 0},
      {"vote.all.sync", VOTE_ALL, 0},
      {"vote.any.sync", VOTE_ANY, 0},
      {"vote.uni.sync", VOTE_UNIFORM, 0},
      {"vote.ballot.sync", VOTE_BALLOT, 0},
      {"match.any.sync", MATCH_ANY, 0},
      {"match.all.sync", MATCH_ALL, 0},
      {"redux.sync.add", REDUCE, LLVMAtomicRMWBinOpAdd},
      {"redux.sync.min", REDUCE, LLVMAtomicRMWBinOpMin},
      {"redux.sync.max", REDUCE, LLVMAtomicRMWBinOpMax},
      {"redux.sync.umin", REDUCE, LLVMAtomicRMWBinOpUMin},
      {"redux.sync.umax", REDUCE, LLVMAtomicRMWBinOpUMax},
      {"redux.sync.and", REDUCE, LLVMAtomicRMWBinOpAnd},
      {"redux.sync.or", REDUCE, LLVMAtomicRMWBinOpOr},
      {"redux.sync.xor", REDUCE, LLVMAtomicRMWBinOpXor},
  };
  for (int i = 0; i < COUNT_OF(collectives); i++) {
    if (!past_prefix(name, collectives[i].prefix)) continue;
    Collective kind = collectives[i].kind;
    Op op = {.code = OP_COLLECTIVE,
             .variant = kind,
             .to = slot_of(decoder, call),
             .number = collectives[i].reduction,
             .shape = decoder_shape(decoder, LLVMTypeOf(call))};
    // redux alone takes its mask last.
    op.a = op.b = operand_slot(decoder, call, kind == REDUCE);
    if (kind != SYNC_ONLY) op.b = operand_slot(decoder, call, kind != REDUCE);
    if (kind >= SHUFFLE_INDEX && kind <= SHUFFLE_XOR) {
      op.c = new_slots(decoder, 2);
      emit_move(decoder, op.c, operand_slot(decoder, call, 2), 1);
      emit_move(decoder, op.c + 1, operand_slot(decoder, call, 3), 1);
    }
    emit(decoder, op);
    return true;
  }
  return false;
}

// Barriers for the whole block. Those with a thread count are not supported.
static bool decode_barrier(Decoder *decoder, LLVMValueRef call, const char *name) {
  bool is_first = past_prefix(name, "barrier0");
  bool is_numbered = !strcmp(name, "bar.sync") || !strcmp(name, "barrier.n") ||
                     !strcmp(name, "barrier.sync") ||
                     ((past_prefix(name, "barrier.cta.sync") || past_prefix(name, "barrier.cta.red")) &&
                      is_among(name, "all"));
  if (!is_first && !is_numbered) return false;
  bool is_aligned = !past_prefix(name, "barrier.") || is_among(name, "aligned") || is_among(name, "n");
  Op op = {.code = OP_BARRIER,
           .variant = SYNC_ONLY,
           .flags = is_aligned ? IS_ALIGNED : 0,
           .to = slot_of(decoder, call)};
  if (is_among(name, "popc")) op.variant = VOTE_COUNT;
  if (is_among(name, "and")) op.variant = VOTE_ALL;
  if (is_among(name, "or")) op.variant = VOTE_ANY;
  op.a = op.b = is_first ? literal(decoder, 0) : operand_slot(decoder, call, 0);
  if (op.variant != SYNC_ONLY) op.b = operand_slot(decoder, call, is_numbered);
  emit(decoder, op);
  return true;
}

// The scoped atomics, such as atomicAdd_block, and LLVM 19's atomicInc and atomicDec.
static bool decode_atomic_intrinsic(Decoder *decoder, LLVMValueRef call, const char *name) {
  static const struct {
    const char *names;
    LLVMAtomicRMWBinOp operation;
  } updates[] = {{"add", LLVMAtomicRMWBinOpAdd},      {"exch cas", LLVMAtomicRMWBinOpXchg},
                 {"max", LLVMAtomicRMWBinOpMax},      {"min", LLVMAtomicRMWBinOpMin},
                 {"inc", LLVMAtomicRMWBinOpUIncWrap}, {"dec", LLVMAtomicRMWBinOpUDecWrap},
                 {"and", LLVMAtomicRMWBinOpAnd},      {"or", LLVMAtomicRMWBinOpOr},
                 {"xor", LLVMAtomicRMWBinOpXor}};
  if (past_prefix(name, "load.")) name += strlen("load.");
  const __typeof__(updates[0]) *found = FIND_NAMED(updates, name, strcspn(name, "."));
  if (!found) return false;
  bool swaps = past_prefix(name, "cas");
  Op op = access_op(decoder, swaps ? OP_SWAP : OP_UPDATE, LLVMGetOperand(call, 0), LLVMTypeOf(call));
  op.flags = IS_ATOMIC | (LLVMGetFirstUse(call) ? IS_OBSERVED : 0);
  op.type = float_type(LLVMTypeOf(call));
  op.variant = op.type == LAUNCH_TYPE_COUNT ? found->operation : LLVMAtomicRMWBinOpFAdd;
  if (op.type == LAUNCH_F32) op.flags |= FLUSHES_IN_GLOBAL;
  op.bits = scalar_bits(decoder, call);
  op.to = new_slots(decoder, 2);
  op.b = operand_slot(decoder, call, 1);
  op.c = operand_slot(decoder, call, swaps ? 2 : 1);
  emit(decoder, op);
  emit_move(decoder, slot_of(decoder, call), op.to, 1);
  return true;
}

bool decode_gpu_intrinsic(Decoder *decoder, LLVMValueRef call, const char *name) {
  Slot to = slot_of(decoder, call);
  const char *rest;
  if ((rest = past_prefix(name, "read.ptx.sreg."))) return decode_special_register(decoder, to, rest);
  if ((rest = past_prefix(name, "atomic."))) return decode_atomic_intrinsic(decoder, call, rest);
  if (past_prefix(name, "membar.")) {
    emit(decoder, (Op){.code = OP_FENCE, .flags = is_among(name, "cta") ? BLOCK_SCOPE : 0});
  } else if (past_prefix(name, "ldg.") || past_prefix(name, "ldu.")) {
    Op load = access_op(decoder, OP_LOAD, LLVMGetOperand(call, 0), LLVMTypeOf(call));
    load.to = to;
    emit(decoder, load);
  } else if ((rest = past_prefix(name, "isspacep."))) {
    static const char *const spaces[] = {"", "global", "", "shared", "const", "local"};
    const char *const *space = FIND_NAMED(spaces, rest, strlen(rest));
    if (!space) return false;
    emit(decoder,
         (Op){.code = OP_IN_SPACE, .space = space - spaces, .to = to, .a = operand_slot(decoder, call, 0)});
  } else if (!strcmp(name, "activemask")) {
    emit(decoder, (Op){.code = OP_ACTIVE_MASK, .to = to});
  } else if (!strcmp(name, "exit")) {
    emit(decoder, (Op){.code = OP_EXIT});
  } else {
    return !strcmp(name, "nanosleep") || decode_collective(decoder, call, name) ||
           decode_barrier(decoder, call, name);
  }
  return true;
}
