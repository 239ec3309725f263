#include "stages/tapes/tape.h"

#include "index/index.h"
#include "memory/overlap.h"

enum { MAX_HOLDERS = 3 };

static bool is_merge(Value value) { return is_op(value, LLVMPHI) || is_op(value, LLVMSelect); }
static int first_input(Value merge) { return is_op(merge, LLVMSelect); }

static bool derives_pointer(Value value) {
  return is_merge(value) ||
         ((is_op(value, LLVMGetElementPtr) || is_op(value, LLVMAddrSpaceCast)) && is_pointer(value));
}

static void add_pointer(Facts *facts, Tape *tape, Value pointer) {
  if (map_mark(facts->arena, &tape->members, pointer)) PUSH(facts->arena, tape->pointers, pointer);
}

static bool is_own_memory(Value object) { return is_allocation(object) || LLVMIsAAllocaInst(object); }

static Value own_object_of(Facts *facts, Value pointer) {
  EACH (object, *objects_of(facts, pointer))
    if (is_own_memory(*object)) return *object;
  return NULL;
}

typedef struct {
  Facts *facts;
  Tape *tape;
  int depth;         // of holders that may still be looked into
  ValueList foreign; // where pointers may come from, other than the thread's own memory
  Map users, holders;
} Collector;

static Tape *collect_tape(Facts *facts, Value object, int depth);

static void add_origins(Collector *c, Value pointer) {
  EACH (object, *objects_of(c->facts, pointer)) {
    if (is_own_memory(*object))
      add_pointer(c->facts, c->tape, *object);
    else
      PUSH(c->facts->arena, c->foreign, *object);
  }
}

// Follows a pointer that is stored at `address` to all the loads that may give it back. Returns false unless
// that is private memory which holds nothing but pointers.
static bool follow_through_memory(Collector *c, Value address) {
  Value object = c->depth ? own_object_of(c->facts, address) : NULL;
  if (!object) return false;
  c->tape->is_held = true;
  if (!map_mark(c->facts->arena, &c->holders, object)) return true;
  const Tape *holder = collect_tape(c->facts, object, c->depth - 1);
  if (holder->escapes || !is_in_tape(holder, address)) return false;
  EACH (user, holder->users) {
    Value value = is_op(*user, LLVMStore) ? operand(*user, 0) : NULL;
    if (is_op(*user, LLVMLoad) && is_pointer(*user))
      add_pointer(c->facts, c->tape, *user);
    else if (value && is_pointer(value) && is_in_tape(holder, operand(*user, 1)))
      add_origins(c, value);
    else if (is_op(*user, LLVMLoad) || is_op(*user, LLVMAtomicRMW) || is_op(*user, LLVMAtomicCmpXchg))
      return false;
    else if (value && !LLVMIsNull(value) && is_in_tape(holder, operand(*user, 1)))
      return false;
    else if (LLVMIsAMemIntrinsic(*user) && !LLVMIsAMemSetInst(*user) &&
             !(is_in_tape(holder, operand(*user, 0)) && is_in_tape(holder, operand(*user, 1))))
      return false;
  }
  return true;
}

static void add_user(Collector *c, Value user, Value pointer) {
  if (map_mark(c->facts->arena, &c->users, user)) PUSH(c->facts->arena, c->tape->users, user);
  if (!is_harmless_use(user, pointer))
    c->tape->escapes |= !is_op(user, LLVMStore) || !follow_through_memory(c, operand(user, 1));
  if (!LLVMIsAMemCpyInst(user) || !is_allocation(operand(user, 0))) return;
  EACH (object, *objects_of(c->facts, operand(user, 1)))
    if (is_allocation(*object)) {
      add_origins(c, operand(user, 0));
      add_origins(c, operand(user, 1));
    }
}

static Tape *collect_tape(Facts *facts, Value object, int depth) {
  Tape *tape = NEW(facts->arena, Tape);
  Collector collector = {facts, tape, depth};
  add_pointer(facts, tape, object);
  for (int next = 0; next < tape->pointers.count; next++) {
    Value pointer = tape->pointers.at[next];
    tape->may_be_on_stack |= is_op(pointer, LLVMAlloca);
    // The graph leaves out blocks that abort the launch, so no proof would cover what they do to a tape.
    tape->escapes |= !node_of(facts, pointer);
    if (is_merge(pointer)) add_origins(&collector, pointer);
    EACH_USE (use, pointer) {
      if (derives_pointer(LLVMGetUser(use)))
        add_pointer(facts, tape, LLVMGetUser(use));
      else
        add_user(&collector, LLVMGetUser(use), pointer);
    }
  }
  EACH (origin, collector.foreign) tape->escapes |= !is_in_tape(tape, *origin);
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
        tape = collect_tape(facts, inst, MAX_HOLDERS);
        PUSH(facts->arena, tapes, tape);
        EACH (pointer, tape->pointers) {
          Tape *rival = map_get(&owners, *pointer);
          if (rival) rival->escapes = tape->escapes = true;
          map_put(facts->arena, &owners, *pointer, tape);
        }
      }
      PUSH(facts->arena, tape->allocations, inst);
    }
  return tapes;
}

Value growth_copy(const Tape *tape, Value allocation) {
  for (Value inst = LLVMIsAInstruction(allocation); inst; inst = LLVMGetNextInstruction(inst))
    if (LLVMIsAMemCpyInst(inst) && operand(inst, 0) == allocation && is_in_tape(tape, operand(inst, 1)))
      return inst;
  return NULL;
}

bool is_end_of_copy(Value pointer, Value copy) {
  return is_op(pointer, LLVMGetElementPtr) && LLVMGetNumOperands(pointer) == 2 &&
         operand(pointer, 0) == operand(copy, 0) && operand(pointer, 1) == operand(copy, 2) &&
         LLVMGetGEPSourceElementType(pointer) ==
             LLVMInt8TypeInContext(LLVMGetTypeContext(LLVMTypeOf(pointer)));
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

bool is_null_test(Value inst) { return is_op(inst, LLVMICmp) && LLVMIsNull(operand(inst, 1)); }

// Whether the node uses the pointer after `position`, which for a phi's input is at the node's end.
static bool is_used_in(Facts *facts, Value pointer, const Node *node, int position, Use kind) {
  EACH_USE (use, pointer) {
    Value user = LLVMGetUser(use);
    if (kind == USE_OF_CONTENTS && (is_free_call(user) || is_null_test(user))) continue;
    const ValueFacts *info = facts_of(facts, user);
    if (is_phi_input(user, pointer, node)) return true;
    if (!is_op(user, LLVMPHI) && info->node == node && info->position > position) return true;
  }
  return false;
}

bool is_live_after(Facts *facts, Value pointer, Value inst, Use kind) {
  if (pointer != inst && !available_at(facts, pointer, inst)) return false;
  const Node *start = node_of(facts, inst), *home = node_of(facts, pointer);
  if (is_used_in(facts, pointer, start, facts_of(facts, inst)->position, kind)) return true;
  NodeList work = {0};
  Map seen = {0};
  EACH (to, start->successors) PUSH(facts->arena, work, *to);
  while (work.count) {
    const Node *node = work.at[--work.count];
    if (node == home || !dominates(home, node) || !map_mark(facts->arena, &seen, node)) continue;
    if (!spend(facts, 2) || is_used_in(facts, pointer, node, 0, kind)) return true;
    EACH (to, node->successors) PUSH(facts->arena, work, *to);
  }
  return false;
}

bool lives_within_trip(Facts *facts, const Tape *tape, const Loop *loop) {
  if (!loop) return true;
  EACH (pointer, tape->pointers) {
    const Node *node = node_of(facts, *pointer);
    if (is_allocation(*pointer) && !loop_contains(loop, node)) return false;
    for (const Loop *outer = loop; outer && is_op(*pointer, LLVMPHI); outer = outer->parent)
      if (outer->header == node) return false;
  }
  return true;
}

bool is_in_own_allocation_block(const Access *access) {
  return access->base && access->base->kind == ATOM_VALUE && is_allocation(access->base->value) &&
         block_of(access->base->value) == access->node->block;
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
