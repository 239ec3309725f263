//   for (t = 0; t < n % 4; t++) f(t);  for (; t < n; t += 4) f(t), f(t + 1), f(t + 2), f(t + 3);
//   =>  for (t = 0; t < n; t++) f(t);
#include "plan/loops.h"
#include "rewrite/rewrites.h"

static void force_branch(Builder *b, Value branch, Block target) {
  LLVMSetCondition(branch, LLVMConstInt(b->i1, LLVMGetSuccessor(branch, 0) == target, false));
}

void apply_reroll(Editor *editor, void *details) {
  const RerollPlan *plan = details;
  Builder *b = editor->b;
  // What LLVM inferred for the few trips of a remainder need not hold for all of them.
  EACH (node, plan->path)
    EACH_INST (inst, (*node)->block) {
      if (calls(inst, "llvm.assume")) replace_later(editor, inst, NULL);
      if (bridge_is_pure(inst)) bridge_drop_assumptions(inst);
    }
  for (int i = 0; i < plan->twins.count; i += 2)
    add_sites(editor->arena, plan->twins.at[i], plan->twins.at[i + 1]);
  EACH (route, plan->routes) force_branch(b, route->branch, route->target);
  EACH (leaf, plan->leaves) {
    build_before(b, leaf->user);
    LLVMSetOperand(leaf->user, (unsigned)leaf->operand,
                   expand(editor->expander, leaf->poly, LLVMTypeOf(operand(leaf->user, leaf->operand))));
  }
  Value latch = terminator_of(plan->loop->latch);
  build_before(b, terminator_of(plan->loop->preheader));
  Value last = expand(editor->expander, plan->last, b->i64);
  build_before(b, latch);
  Value trip = expand(editor->expander, poly_atom(editor->arena, plan->counter), b->i64);
  LLVMSetCondition(
      latch, build_compare(b, LLVMGetSuccessor(latch, 0) == plan->loop->header->block ? LLVMIntNE : LLVMIntEQ,
                           trip, last));
  set_metadata(latch, "llvm.loop", NULL);
}
