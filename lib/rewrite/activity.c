//   atomicrmw fadd p, 0.0   =>   nothing
//   atomicrmw fadd p, v     =>   if (v != 0.0) atomicrmw fadd p, v
#include "rewrite/activity.h"

#include "plan/activity.h"

void apply_drop(Editor *editor, void *details) {
  const DropPlan *plan = details;
  replace_later(editor, plan->inst, plan->by);
}

void apply_skip_zero(Editor *editor, void *details) {
  Builder *b = editor->b;
  Value update = details;
  build_before(b, update);
  Value addend = LLVMBuildFreeze(b->llvm, operand(update, 1), "");
  Branches needed =
      build_if(b, LLVMBuildFCmp(b->llvm, LLVMRealUNE, addend, LLVMConstNull(LLVMTypeOf(addend)), ""));
  build_update(b, update, operand(update, 0), addend);
  build_end(b, needed);
  replace_later(editor, update, NULL);
}
