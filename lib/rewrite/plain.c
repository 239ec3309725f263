//   atomicrmw fadd p, v   =>   old = load p;  store old + v, p
#include "plan/plans.h"
#include "rewrite/rewrites.h"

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
