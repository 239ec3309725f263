//   p[3 * n + i], p[4 * n + i]   =>   q = p + i;  q[3 * n], q[4 * n]
#include "plan/plans.h"
#include "rewrite/rewrites.h"

void apply_rebase(Editor *editor, void *details) {
  const RebasePlan *plan = details;
  Builder *b = editor->b;
  int index = is_op(plan->inst, LLVMStore);
  int64_t constant = poly_constant_term(plan->offset);
  build_before(b, plan->inst);
  Value pointer = expand(editor->expander, plan->own, LLVMTypeOf(operand(plan->inst, index)));
  if (plan->is_computed_afresh)
    pointer = build_offset(
        b, pointer,
        LLVMBuildZExt(b->llvm, build_hidden_zero(b, build_register_of_own(b, THREAD_ID)), b->i64, ""));
  pointer = build_offset(b, pointer,
                         expand(editor->expander, poly_plus(editor->arena, plan->offset, -constant), b->i64));
  LLVMSetOperand(plan->inst, (unsigned)index, build_offset(b, pointer, const_i64(b, constant)));
}
