#include "memory/access.h"

#include "index/index.h"
#include "target/reduction.h"

bool is_of_floats(const Access *access) { return float_width(access->type) || is_packed_sum(access->inst); }

bool is_float_atomic(Value inst) {
  if (!is_op(inst, LLVMAtomicRMW) || !float_width(scalar_type(LLVMTypeOf(inst)))) return false;
  LLVMAtomicRMWBinOp is = LLVMGetAtomicRMWBinOp(inst);
  return is == LLVMAtomicRMWBinOpFAdd || is == LLVMAtomicRMWBinOpFMax || is == LLVMAtomicRMWBinOpFMin ||
         is == LLVMAtomicRMWBinOpFSub;
}

Operation operation_of(Value update) {
  if (get_metadata(update, BY_COMPARISON)) return (Operation)get_number(update, BY_COMPARISON);
  switch (LLVMGetAtomicRMWBinOp(update)) {
  case LLVMAtomicRMWBinOpFMax: return MAXNUM;
  case LLVMAtomicRMWBinOpFMin: return MINNUM;
  default: return SUM;
  }
}

static Access *add(Facts *facts, Node *node, Value inst, AccessKind kind, Value pointer, Type type) {
  AccessList *list = &node_facts(facts, node)->accesses;
  Access *access = NEW(facts->arena, Access);
  *access = (Access){
      .kind = kind, .inst = inst, .node = node, .index = list->count, .pointer = pointer, .type = type};
  if (type && LLVMGetTypeKind(type) != LLVMScalableVectorTypeKind)
    access->size = max_int(0, size_of(facts, type));
  if (pointer) {
    access->space = space_of(facts, pointer);
    access->address = index_of(facts, pointer, MODULAR);
    access->base = base_of(access->address.poly);
    if (access->space == IN_ANY && access->base && !facts->trusted_loads &&
        (access->base->kind == ATOM_CELL || access->base->kind == ATOM_CHOICE))
      access->space = IN_GLOBAL;
  }
  PUSH(facts->arena, *list, access);
  PUSH(facts->arena, facts->accesses, access);
  facts_of(facts, inst)->access = access;
  return access;
}

static AccessKind kind_of_atomic(const Facts *facts, Value inst) {
  LLVMAtomicOrdering ordering = LLVMGetOrdering(inst);
  bool is_relaxed =
      ordering == LLVMAtomicOrderingMonotonic ||
      (ordering == LLVMAtomicOrderingSequentiallyConsistent && facts->kernel->trusts_seq_cst_is_relaxed);
  if (!is_relaxed || LLVMGetVolatile(inst) || is_used(inst)) return SYNCHRONISING;
  return is_float_atomic(inst) && LLVMGetAtomicRMWBinOp(inst) != LLVMAtomicRMWBinOpFSub ? UPDATE
                                                                                        : OTHER_ATOMIC;
}

static void add_bulk(Facts *facts, Node *node, Value call) {
  int64_t size = 0;
  bool is_volatile = !LLVMIsNull(operand(call, 3));
  if (!read_constant(operand(call, 2), &size) || size < 0 || size > INT32_MAX) size = 0;
  if (!LLVMIsAMemSetInst(call))
    add(facts, node, call, is_volatile ? SYNCHRONISING : BULK_READ, operand(call, 1), NULL)->size = (int)size;
  add(facts, node, call, is_volatile ? SYNCHRONISING : BULK_WRITE, operand(call, 0), NULL)->size = (int)size;
}

// For a call that touches or orders memory, other than a bulk intrinsic.
static AccessKind kind_of_call(Value call) {
  if (is_opaque_call(call)) return OPAQUE;
  if (is_any_barrier(call)) return BARRIER;
  if (is_fence_call(call)) return FENCE;
  return is_release(call) ? BULK_WRITE : BULK_READ;
}

static AccessKind kind_of_spelling(Value call, const Spelling *spelling) {
  if (!spelling->is_strong) return spelling->kind == SPELLS_LOAD ? BULK_READ : BULK_WRITE;
  bool only_updates = spelling->kind == SPELLS_SUM || spelling->kind == SPELLS_OTHER_ATOMIC;
  return only_updates && !spelling->is_ordered && !is_used(call) ? OTHER_ATOMIC : SYNCHRONISING;
}

static void add_call(Facts *facts, Node *node, Value call) {
  Spelling spelling;
  if (read_direct_spelling(call, &spelling)) {
    add(facts, node, call, kind_of_spelling(call, &spelling), spelling.address, spelling.type);
  } else if (leaves_memory_alone(call)) {
    return;
  } else if (LLVMIsAMemIntrinsic(call)) {
    add_bulk(facts, node, call);
  } else if (fills_variables(call)) {
    for (int i = 0; i < (int)LLVMGetNumArgOperands(call); i++)
      if (is_pointer(operand(call, i))) add(facts, node, call, BULK_WRITE, operand(call, i), NULL);
  } else {
    add(facts, node, call, kind_of_call(call), is_release(call) ? operand(call, 0) : NULL, NULL);
  }
}

static void add_instruction(Facts *facts, Node *node, Value inst) {
  LLVMOpcode opcode = opcode_of(inst);
  switch (opcode) {
  case LLVMLoad:
  case LLVMStore: {
    bool is_store = opcode == LLVMStore;
    bool is_plain = !LLVMGetVolatile(inst) && LLVMGetOrdering(inst) == LLVMAtomicOrderingNotAtomic;
    AccessKind plain = is_store ? STORE : LOAD;
    add(facts, node, inst, is_plain ? plain : SYNCHRONISING, operand(inst, is_store),
        LLVMTypeOf(is_store ? operand(inst, 0) : inst));
    break;
  }
  case LLVMAtomicRMW:
    add(facts, node, inst, kind_of_atomic(facts, inst), operand(inst, 0), LLVMTypeOf(inst))->operation =
        operation_of(inst);
    break;
  case LLVMAtomicCmpXchg:
    add(facts, node, inst, SYNCHRONISING, operand(inst, 0), LLVMTypeOf(operand(inst, 1)));
    break;
  case LLVMFence: add(facts, node, inst, FENCE, NULL, NULL); break;
  case LLVMVAArg: add(facts, node, inst, OPAQUE, NULL, NULL); break;
  case LLVMCall: add_call(facts, node, inst); break;
  default: break;
  }
}

void find_accesses(Facts *facts) {
  EACH (node, facts->cfg.nodes)
    EACH_INST (inst, (*node)->block) add_instruction(facts, *node, inst);
}

bool same_slot(const Access *a, const Access *b) {
  return a->type && a->type == b->type && poly_equal(a->address.poly, b->address.poly);
}

Access *plain_update_of(Facts *facts, const Access *store) {
  Value sum = store->kind == STORE ? value_of(store) : NULL;
  int sides = is_op(sum, LLVMFAdd) ? 2 : is_op(sum, LLVMFSub);
  for (int side = 0; side < sides; side++) {
    Access *load = access_of(facts, operand(sum, side));
    if (load && load->kind == LOAD && same_slot(load, store)) return load;
  }
  return NULL;
}
