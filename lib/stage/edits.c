#include "stage/edits.h"

#include "stage/sums.h"

void apply_drop(Editor *editor, void *details) {
  const DropPlan *plan = details;
  replace_later(editor, plan->inst, plan->by);
}

void apply_hoist(Editor *editor, void *details) {
  const HoistPlan *plan = details;
  (void)editor;
  EACH (inst, plan->moved) bridge_move_before(*inst, plan->before);
}

void apply_plain(Editor *editor, void *details) {
  const PlainPlan *plan = details;
  Builder *b = editor->b;
  Value update = plan->update, pointer = operand(update, 0), value = operand(update, 1);
  int alignment = (int)LLVMGetAlignment(update);
  build_before(b, update);
  Value old = build_load(b, LLVMTypeOf(update), pointer, alignment), next = NULL;
  bool subtracts = LLVMGetAtomicRMWBinOp(update) == LLVMAtomicRMWBinOpFSub;
  if (plan->is_exact && operation_of(update) == SUM)
    next = build_exact_sum(b, old, subtracts ? LLVMBuildFNeg(b->llvm, value, "") : value,
                           plan->flushes_denormals);
  else if (subtracts)
    next = build_op(b, LLVMFSub, old, value);
  else
    next = build_combine(b, operation_of(update), old, value);
  build_store(b, next, pointer, alignment);
  replace_later(editor, update, old);
}
