//   old = load p;  do seen = cmpxchg p, old, f(old, v) while (it failed)   <=>   atomicrmw f p, v
//   atomicrmw fadd p, <a, b>   =>   atomicrmw fadd p, a;  atomicrmw fadd p + 1, b
//   atomicrmw fsub p, v        =>   atomicrmw fadd p, -v
#include "rewrite/swaps.h"

#include "plan/swaps.h"

// With the scope of `model`.
static Value build_atomic(Builder *b, Value model, LLVMAtomicRMWBinOp opcode, Value pointer, Value value) {
  Value atomic = LLVMBuildAtomicRMW(b->llvm, opcode, pointer, value, LLVMAtomicOrderingMonotonic, false);
  bridge_copy_scope(atomic, model);
  set_metadata(atomic, PROMISED_PRIVATE, get_metadata(model, PROMISED_PRIVATE));
  return atomic;
}

static Value build_accumulation(Editor *editor, const SwapLoop *loop, Value pointer, Value value) {
  Builder *b = editor->b;
  Operation operation = loop->operation;
  LLVMAtomicRMWBinOp extreme = (operation - MAXNUM) % 2 ? LLVMAtomicRMWBinOpFMin : LLVMAtomicRMWBinOpFMax;
  Value update =
      build_atomic(b, loop->swaps.at[0], operation == SUM ? LLVMAtomicRMWBinOpFAdd : extreme, pointer, value);
  if (operation >= GREATER)
    set_metadata(update, BY_COMPARISON,
                 LLVMMDNodeInContext(b->context, (Value[]){const_i32(b, operation)}, 1));
  EACH (swap, loop->swaps) add_sites(editor->arena, update, *swap);
  return update;
}

static Value build_operand(Builder *b, Operation operation, Operand from) {
  Value value = from.value;
  if (is_vector_type(LLVMTypeOf(value)))
    value = LLVMBuildExtractElement(b->llvm, value, const_i32(b, from.lane), "");
  if (from.is_negated) value = LLVMBuildFNeg(b->llvm, value, "");
  // These keep an old NaN, so a NaN among the operands would swallow those that are combined with it.
  bool keeps_nan = operation >= GREATER && operation < GREATER_OR_NAN;
  return keeps_nan ? build_combine(b, operation, identity_of(operation, from.type), value) : value;
}

static void build_fields(Editor *editor, const SwapPlan *plan) {
  const SwapLoop *loop = &plan->loop;
  Builder *b = editor->b;
  Type type = loop->operands[0].type;
  Value whole = LLVMGetPoison(LLVMVectorType(type, (unsigned)loop->count));
  for (int i = 0; i < loop->count; i++) {
    if (plan->is_whole) {
      Value value = build_operand(b, loop->operation, loop->operands[i]);
      whole = LLVMBuildInsertElement(b->llvm, whole, value, const_i32(b, i), "");
      continue;
    }
    Value pointer = build_offset(b, loop->pointer, const_i64(b, loop->offset + i * float_width(type) / 8));
    if (loop->stores_nan) {
      Value value = loop->operands[i].value;
      Branches is_nan = build_if(b, LLVMBuildFCmp(b->llvm, LLVMRealUNO, value, value, ""));
      build_atomic(b, loop->swaps.at[0], LLVMAtomicRMWBinOpXchg, pointer, build_as_bits(b, value));
      build_end(b, is_nan);
    }
    build_accumulation(editor, loop, pointer, build_operand(b, loop->operation, loop->operands[i]));
  }
  if (plan->is_whole) set_flag(build_accumulation(editor, loop, loop->pointer, whole), INDIVISIBLE);
}

// Leaves the nodes between unreachable, and returns the jump past them.
static Value bypass(Builder *b, const SwapLoop *loop) {
  Block first = loop->first->block;
  EACH_PHI (phi, loop->exit->block)
    EACH (node, loop->nodes) {
      Value result = incoming_from(phi, (*node)->block);
      if (result && !incoming_from(phi, first)) LLVMAddIncoming(phi, &result, &first, 1);
    }
  Value branch = terminator_of(loop->first);
  build_before(b, branch);
  Value jump = LLVMBuildBr(b->llvm, loop->exit->block);
  LLVMInstructionEraseFromParent(branch);
  return jump;
}

void apply_swap_loop(Editor *editor, void *details) {
  const SwapPlan *plan = details;
  const SwapLoop *loop = &plan->loop;
  Value jump = bypass(editor->b, loop);
  EACH (inst, loop->hoisted) {
    bridge_move_before(*inst, jump);
    bridge_drop_assumptions(*inst);
  }
  // The updates stand where the swap does, to have its source line.
  Value swap = loop->swaps.at[loop->swaps.count - 1];
  bridge_move_before(swap, jump);
  build_before(editor->b, swap);
  build_fields(editor, plan);
  EACH (inst, loop->dependent) replace_later(editor, *inst, NULL);
}

// Like `model` in all but its operation and operands.
static Value build_variant(Editor *editor, Value model, LLVMAtomicRMWBinOp opcode, Value pointer,
                           Value value) {
  Value atomic = build_atomic(editor->b, model, opcode, pointer, value);
  LLVMSetOrdering(atomic, LLVMGetOrdering(model));
  LLVMSetVolatile(atomic, LLVMGetVolatile(model));
  if (LLVMGetAlignment(model) < LLVMGetAlignment(atomic)) LLVMSetAlignment(atomic, LLVMGetAlignment(model));
  add_sites(editor->arena, atomic, model);
  return atomic;
}

void apply_split_vector(Editor *editor, void *details) {
  const SplitPlan *plan = details;
  Builder *b = editor->b;
  Value update = plan->update;
  if (plan->is_whole) {
    set_flag(update, INDIVISIBLE);
    return;
  }
  Type type = LLVMTypeOf(update);
  Value old = LLVMGetPoison(type);
  build_before(b, update);
  for (int i = 0; i < (int)LLVMGetVectorSize(type); i++) {
    Value pointer = build_offset(b, operand(update, 0), const_i64(b, i * float_width(scalar_type(type)) / 8));
    Value value = LLVMBuildExtractElement(b->llvm, operand(update, 1), const_i32(b, i), "");
    Value part = build_variant(editor, update, LLVMGetAtomicRMWBinOp(update), pointer, value);
    if (is_used(update)) old = LLVMBuildInsertElement(b->llvm, old, part, const_i32(b, i), "");
  }
  replace_later(editor, update, old);
}

void apply_subtraction(Editor *editor, void *details) {
  Value update = details;
  build_before(editor->b, update);
  LLVMSetOperand(update, 1, LLVMBuildFNeg(editor->b->llvm, operand(update, 1), ""));
  LLVMSetAtomicRMWBinOp(update, LLVMAtomicRMWBinOpFAdd);
}

void apply_lowering(Editor *editor, void *details) {
  Builder *b = editor->b;
  Value update = details, pointer = operand(update, 0);
  Type type = LLVMTypeOf(update);
  build_before(b, update);
  Value value = LLVMBuildFreeze(b->llvm, operand(update, 1), "");
  Type bits = LLVMTypeOf(build_as_bits(b, value));
  Value guess = build_load(b, bits, pointer, (int)LLVMGetAlignment(update));
  // Only a value that the cell really held may end the loop with no swap, and a wide load can be torn.
  bool may_skip = !is_vector_type(type);
  if (may_skip) {
    LLVMSetOrdering(guess, LLVMAtomicOrderingMonotonic);
    bridge_copy_scope(guess, update);
  }
  Value seen = build_variable(b, guess);
  Block start = build_do(b);
  Value old = build_get(b, seen);
  Value next = build_as_bits(
      b, build_combine(b, operation_of(update), LLVMBuildBitCast(b->llvm, old, type, ""), value));
  Branches changes =
      build_if(b, may_skip ? build_compare(b, LLVMIntNE, next, old) : LLVMConstInt(b->i1, 1, false));
  Value swap = LLVMBuildAtomicCmpXchg(b->llvm, pointer, old, next, LLVMAtomicOrderingMonotonic,
                                      LLVMAtomicOrderingMonotonic, false);
  bridge_copy_scope(swap, update);
  add_sites(editor->arena, swap, update);
  build_set(b, seen, LLVMBuildExtractValue(b->llvm, swap, 0, ""));
  build_while(b, start, LLVMBuildNot(b->llvm, LLVMBuildExtractValue(b->llvm, swap, 1, ""), ""));
  build_end(b, changes);
  replace_later(editor, update, NULL);
}
