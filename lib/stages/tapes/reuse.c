// A malloc may hand out the buffer if no pointer of the tape is live across it, as then nothing can see the
// buffer's old contents. A growth may also do so while the allocation that it copies is live, if only frees
// and tests for null use that after the copy, and nothing before the copy writes to the copied part: the copy
// is then from the buffer to itself. An allocation that dies at a copy can be freed there.
#include "stages/tapes/reuse.h"

// Two allocations that take turns in the buffer would compare equal, and the end of one that has shrunk may
// lie in any other.
static bool is_within_one_allocation(const Tape *tape, Value comparison) {
  return tape->allocations.count == 1 && !tape->is_held && is_in_tape(tape, operand(comparison, 0)) &&
         is_in_tape(tape, operand(comparison, 1));
}

const char *heap_only_reason(Facts *facts, const Tape *tape) {
  if (tape->may_be_on_stack) return "the kernel already puts it on the stack at times";
  EACH (pointer, tape->pointers)
    if (is_op(*pointer, LLVMAddrSpaceCast)) return "its address is cast to another address space";
  EACH (user, tape->users) {
    const Access *access = node_of(facts, *user) ? access_of(facts, *user) : NULL;
    if (access && !is_plain_access(access))
      return "it is accessed atomically or as volatile, which the stack does not allow";
    if (is_op(*user, LLVMICmp) && !is_null_test(*user) && !is_within_one_allocation(tape, *user))
      return "its address is compared with another";
  }
  return NULL;
}

static bool has_live_pointer(Facts *facts, const Tape *tape, Value inst, Value except) {
  EACH (pointer, tape->pointers)
    if (*pointer != inst && *pointer != except && is_live_after(facts, *pointer, inst, ANY_USE)) return true;
  return false;
}

// Whether only fills beyond the copied part use either allocation between the malloc and the copy.
static bool can_grow_in_place(const Tape *tape, Value copy) {
  Value allocation = operand(copy, 0);
  for (Value inst = LLVMGetNextInstruction(allocation); inst != copy; inst = LLVMGetNextInstruction(inst)) {
    if (is_end_of_copy(inst, copy) || (LLVMIsAMemSetInst(inst) && is_end_of_copy(operand(inst, 0), copy)))
      continue;
    for (int i = 0; i < LLVMGetNumOperands(inst); i++)
      if (is_in_tape(tape, operand(inst, i))) return false;
  }
  return true;
}

// A copy of no bytes from freed memory is harmless, but a second free is not.
static bool is_dead_once_freed(Facts *facts, const Tape *tape, const Map *frees_of_sources) {
  EACH (user, tape->users)
    if (is_free_call(*user) && node_of(facts, *user) && !map_get(frees_of_sources, *user) &&
        has_live_pointer(facts, tape, *user, NULL))
      return false;
  return true;
}

static bool can_grow_into_itself(Facts *facts, const Tape *tape, Value copy) {
  Value source = operand(copy, 1);
  return available_at(facts, source, operand(copy, 0)) && is_tape_start(facts, source, false) &&
         can_grow_in_place(tape, copy) && !is_live_after(facts, source, copy, USE_OF_CONTENTS);
}

Reuse find_reuse(Facts *facts, const Tape *tape) {
  Reuse reuse = {0};
  Map frees_of_sources = {0};
  EACH (allocation, tape->allocations) {
    Value copy = growth_copy(tape, *allocation), source = copy ? operand(copy, 1) : NULL;
    if (has_live_pointer(facts, tape, *allocation, source)) continue;
    if (copy && !can_grow_into_itself(facts, tape, copy)) continue;
    PUSH(facts->arena, reuse.takers, *allocation);
    if (!copy) continue;
    PUSH(facts->arena, reuse.growths, (Growth){copy, .leaks = !is_live_after(facts, source, copy, ANY_USE)});
    for (Value inst = copy; inst; inst = LLVMGetNextInstruction(inst))
      if (is_free_call(inst) && operand(inst, 0) == source) map_mark(facts->arena, &frees_of_sources, inst);
  }
  if (!is_dead_once_freed(facts, tape, &frees_of_sources))
    EACH (growth, reuse.growths) growth->leaks = false;
  return reuse;
}
