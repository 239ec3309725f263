// Recognises the plain load that starts a compare-and-swap loop. It races with other threads' swaps, but a
// stale value only costs one more trip.
#include "sim/decode.h"

typedef struct {
  Arena *arena;
  LLVMValueRef base;
  Map seen;
  bool is_compared, escapes;
} Search;

// Strips constant offsets, since a pair may be loaded field by field. Unoptimised code reloads a pointer from
// its stack slot for each use, so the slot stands for it.
static LLVMValueRef base_of(LLVMValueRef pointer) {
  for (;;) {
    bool strips = LLVMIsAAddrSpaceCastInst(pointer) || LLVMIsAGetElementPtrInst(pointer);
    for (int i = 1; strips && i < LLVMGetNumOperands(pointer); i++)
      strips = LLVMIsAConstant(LLVMGetOperand(pointer, i));
    if (!strips) break;
    pointer = LLVMGetOperand(pointer, 0);
  }
  bool is_reloaded = LLVMIsALoadInst(pointer) && LLVMIsAAllocaInst(LLVMGetOperand(pointer, 0));
  return is_reloaded ? LLVMGetOperand(pointer, 0) : pointer;
}

static bool only_repacks(LLVMValueRef user) {
  switch (LLVMGetInstructionOpcode(user)) {
  case LLVMBitCast:
  case LLVMZExt:
  case LLVMShl:
  case LLVMOr:
  case LLVMFreeze:
  case LLVMInsertElement:
  case LLVMInsertValue: return true;
  default: return false;
  }
}

// `is_guess` says that the value is still the loaded one alone, and not yet the loop's variable.
static void follow(Search *search, LLVMValueRef value, bool is_guess) {
  if (!map_mark(search->arena, &search->seen, value)) return;
  for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
    LLVMValueRef user = LLVMGetUser(use);
    if (LLVMIsAAtomicCmpXchgInst(user)) {
      search->is_compared |=
          LLVMGetOperand(user, 1) == value && base_of(LLVMGetOperand(user, 0)) == search->base;
    } else if (LLVMIsAStoreInst(user) && LLVMIsAAllocaInst(LLVMGetOperand(user, 1))) {
      follow(search, LLVMGetOperand(user, 1), false);
    } else if (LLVMIsAPHINode(user) || (LLVMIsALoadInst(user) && LLVMIsAAllocaInst(value))) {
      follow(search, user, false);
    } else if (only_repacks(user)) {
      follow(search, user, is_guess);
    } else if (LLVMIsAStoreInst(user) || LLVMIsAAtomicRMWInst(user)) {
      search->escapes |= is_guess;
    }
  }
}

bool seeds_swap_loop(Arena *scratch, LLVMValueRef load) {
  LLVMValueRef pointer = LLVMGetOperand(load, 0);
  if (LLVMIsAAllocaInst(pointer)) return false;
  Search search = {.arena = scratch, .base = base_of(pointer)};
  follow(&search, load, true);
  return search.is_compared && !search.escapes;
}
