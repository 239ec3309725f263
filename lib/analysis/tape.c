#include "analysis/tape.h"

#include "analysis/index.h"
#include "analysis/meeting.h"

static bool is_merge(Value value) { return is_op(value, LLVMPHI) || is_op(value, LLVMSelect); }
static int first_input(Value merge) { return is_op(merge, LLVMSelect); }

static bool derives_pointer(Value value) {
  return is_merge(value) ||
         ((is_op(value, LLVMGetElementPtr) || is_op(value, LLVMAddrSpaceCast)) && is_pointer(value));
}

static void add_pointer(Facts *facts, Tape *tape, Value pointer) {
  if (map_mark(facts->arena, &tape->members, pointer)) PUSH(facts->arena, tape->pointers, pointer);
}

static void add_origins(Facts *facts, Tape *tape, Value pointer) {
  EACH (object, *objects_of(facts, pointer)) {
    if (is_allocation(*object))
      add_pointer(facts, tape, *object);
    else if (LLVMIsAAllocaInst(*object))
      tape->may_be_on_stack = true;
    else
      tape->escapes = true;
  }
}

static bool is_from_malloc(Facts *facts, Value pointer) {
  EACH (object, *objects_of(facts, pointer))
    if (is_allocation(*object)) return true;
  return false;
}

static Tape *collect_tape(Facts *facts, Value allocation) {
  Tape *tape = NEW(facts->arena, Tape);
  Map seen = {0};
  add_pointer(facts, tape, allocation);
  for (int next = 0; next < tape->pointers.count; next++) {
    Value pointer = tape->pointers.at[next];
    if (is_allocation(pointer)) tape->escapes |= !find_object_users(facts, pointer, NULL);
    if (is_merge(pointer)) add_origins(facts, tape, pointer);
    EACH_USE (use, pointer) {
      Value user = LLVMGetUser(use);
      if (derives_pointer(user)) {
        add_pointer(facts, tape, user);
        continue;
      }
      if (map_mark(facts->arena, &seen, user)) PUSH(facts->arena, tape->users, user);
      if (!LLVMIsAMemCpyInst(user) || !is_allocation(operand(user, 0)) ||
          !is_from_malloc(facts, operand(user, 1)))
        continue;
      add_origins(facts, tape, operand(user, 0));
      add_origins(facts, tape, operand(user, 1));
    }
  }
  return tape;
}

TapeList find_tapes(Facts *facts) {
  TapeList tapes = {0};
  Value allocator = LLVMGetNamedFunction(LLVMGetGlobalParent(facts->function), "malloc");
  if (!allocator) return tapes;
  Map owners = {0};
  EACH (node, facts->cfg.nodes)
    EACH_INST (inst, (*node)->block) {
      if (!is_allocation(inst)) continue;
      Tape *tape = map_get(&owners, inst);
      if (!tape) {
        tape = collect_tape(facts, inst);
        PUSH(facts->arena, tapes, tape);
        EACH (pointer, tape->pointers) map_put(facts->arena, &owners, *pointer, tape);
      }
      PUSH(facts->arena, tape->allocations, inst);
    }
  // The graph leaves out blocks that abort the launch, so no proof would cover what they do to a tape.
  EACH (tape, tapes)
    EACH (pointer, (*tape)->pointers) (*tape)->escapes |= !node_of(facts, *pointer);
  return tapes;
}

Value growth_copy(const Tape *tape, Value allocation) {
  for (Value inst = allocation; inst; inst = LLVMGetNextInstruction(inst))
    if (LLVMIsAMemCpyInst(inst) && operand(inst, 0) == allocation && is_in_tape(tape, operand(inst, 1)))
      return inst;
  return NULL;
}

bool is_tape_start(Facts *facts, Value pointer, bool may_be_undefined) {
  ValueList work = {0};
  Map seen = {0};
  PUSH(facts->arena, work, pointer);
  while (work.count) {
    Value value = work.at[--work.count];
    if (!map_mark(facts->arena, &seen, value) || is_allocation(value) || LLVMIsNull(value)) continue;
    if (may_be_undefined && LLVMIsUndef(value)) continue;
    if (!is_merge(value)) return false;
    for (int i = first_input(value); i < LLVMGetNumOperands(value); i++)
      PUSH(facts->arena, work, operand(value, i));
  }
  return true;
}

// Whether `user` reads `pointer` on the edge from one block to another.
static bool is_phi_input(Value user, Value pointer, const Node *from) {
  return is_op(user, LLVMPHI) && incoming_from(user, from->block) == pointer;
}

// Whether the node uses the pointer after `position`, which for a phi's input is at the node's end.
static bool is_used_in(Facts *facts, Value pointer, const Node *node, int position) {
  EACH_USE (use, pointer) {
    Value user = LLVMGetUser(use);
    const ValueFacts *info = facts_of(facts, user);
    if (is_phi_input(user, pointer, node)) return true;
    if (!is_op(user, LLVMPHI) && info->node == node && info->position > position) return true;
  }
  return false;
}

bool is_live_after(Facts *facts, Value pointer, Value inst) {
  if (pointer != inst && !available_at(facts, pointer, inst)) return false;
  const Node *start = node_of(facts, inst), *home = node_of(facts, pointer);
  if (is_used_in(facts, pointer, start, facts_of(facts, inst)->position)) return true;
  NodeList work = {0};
  Map seen = {0};
  EACH (to, start->successors) PUSH(facts->arena, work, *to);
  while (work.count) {
    const Node *node = work.at[--work.count];
    if (node == home || !dominates(home, node) || !map_mark(facts->arena, &seen, node)) continue;
    if (!spend(facts, 2) || is_used_in(facts, pointer, node, 0)) return true;
    EACH (to, node->successors) PUSH(facts->arena, work, *to);
  }
  return false;
}

Index tape_offset(Facts *facts, Access *access) {
  const Atom *base = access->base;
  if (!base || base->kind != ATOM_VALUE || !is_tape_start(facts, base->value, true)) return (Index){0};
  // A fill of unknown length is still somewhere.
  Access first_byte = *access;
  first_byte.size = 1;
  first_byte.exact.is_known = false;
  Proof exact = address_is_exact(facts, &first_byte);
  if (!exact.holds) return (Index){0};
  return (Index){poly_sub(facts->arena, access->address.poly, poly_atom(facts->arena, base)), exact.needs};
}
