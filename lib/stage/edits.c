#include "stage/edits.h"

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
  if (plan->flushes_denormals)
    next = CALL(b, "llvm.nvvm.add.rn.ftz.f", LLVMTypeOf(old), old, value);
  else if (LLVMGetAtomicRMWBinOp(update) == LLVMAtomicRMWBinOpFSub)
    next = build_op(b, LLVMFSub, old, value);
  else
    next = build_combine(b, operation_of(update), old, value);
  build_store(b, next, pointer, alignment);
  replace_later(editor, update, old);
}
