#include "driver/frame.h"

#include <stdlib.h>

static bool is_lifetime_marker(Value inst) { return starts_with(callee_name(inst), "llvm.lifetime."); }

static bool has_lifetime(Value variable) {
  EACH_USE (use, variable)
    if (is_lifetime_marker(LLVMGetUser(use))) return true;
  return false;
}

ValueList frame_of(Arena *arena, Value function) {
  ValueList frame = {0};
  EACH_INST (inst, LLVMGetEntryBasicBlock(function))
    if (is_op(inst, LLVMAlloca) && LLVMIsAConstantInt(operand(inst, 0))) PUSH(arena, frame, inst);
  return frame;
}

typedef struct {
  Value variable;
  uint64_t bytes;
  int position;
} Sized;

static int largest_first(const void *left, const void *right) {
  const Sized *a = left, *b = right;
  return a->bytes == b->bytes ? a->position - b->position : a->bytes > b->bytes ? -1 : 1;
}

static void share_slots(Arena *arena, Value function) {
  LLVMTargetDataRef layout = LLVMGetModuleDataLayout(LLVMGetGlobalParent(function));
  ValueList frame = frame_of(arena, function);
  LIST(Sized) sized = {0};
  EACH (variable, frame) {
    Type type = LLVMGetAllocatedType(*variable);
    if (!has_lifetime(*variable) || LLVMGetTypeKind(type) == LLVMScalableVectorTypeKind ||
        LLVMTypeOf(*variable) != LLVMTypeOf(frame.at[0]))
      continue;
    uint64_t bytes = LLVMABISizeOfType(layout, type) * LLVMConstIntGetZExtValue(operand(*variable, 0));
    PUSH(arena, sized, (Sized){*variable, bytes, sized.count});
  }
  if (sized.count < 2) return;
  qsort(sized.at, (size_t)sized.count, sizeof *sized.at, largest_first);
  Value *variables = NEW_ARRAY(arena, Value, sized.count), *slots = NEW_ARRAY(arena, Value, sized.count);
  for (int i = 0; i < sized.count; i++) variables[i] = sized.at[i].variable;
  bridge_assign_slots(variables, (unsigned)sized.count, slots);
  for (int i = 0; i < sized.count; i++) {
    if (slots[i] == variables[i]) continue;
    if (LLVMGetAlignment(variables[i]) > LLVMGetAlignment(slots[i]))
      LLVMSetAlignment(slots[i], LLVMGetAlignment(variables[i]));
    if (slots[i] != first_in_function(function)) bridge_move_before(slots[i], first_in_function(function));
    LLVMReplaceAllUsesWith(variables[i], slots[i]);
    LLVMInstructionEraseFromParent(variables[i]);
  }
}

bool end_lifetimes(Arena *arena, Value function) {
  ValueList markers = {0};
  EACH_IN_FUNCTION (inst, function)
    if (is_lifetime_marker(inst)) PUSH(arena, markers, inst);
  if (markers.count) share_slots(arena, function);
  EACH (marker, markers) LLVMInstructionEraseFromParent(*marker);
  return markers.count;
}

void mark_lifetimes(Arena *arena, Value function) {
  ValueList frame = frame_of(arena, function), returns = {0};
  EACH_BLOCK (block, function)
    if (is_op(LLVMGetBasicBlockTerminator(block), LLVMRet))
      PUSH(arena, returns, LLVMGetBasicBlockTerminator(block));
  EACH (variable, frame) {
    if (has_lifetime(*variable)) continue;
    bridge_mark_lifetime(*variable, LLVMGetNextInstruction(*variable), true);
    EACH (end, returns) bridge_mark_lifetime(*variable, *end, false);
  }
}
