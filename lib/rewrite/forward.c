//   g = load p;  store 0, p;  atomicrmw fadd p, g;  atomicrmw fadd q, a;  atomicrmw fadd q, b
//   =>  g = load p;  atomicrmw fadd q, a + b
#include "plan/plans.h"
#include "rewrite/rewrites.h"

// The sign of a zero sum is part of the grouping, so 0 + v is v.
static Value build_sum(Builder *b, Operation operation, Value first, Value second) {
  return operation == SUM && is_float_zero(first) ? second : build_combine(b, operation, first, second);
}

void apply_forward(Editor *editor, void *details) {
  const ForwardPlan *plan = details;
  Builder *b = editor->b;
  Value earlier = is_op(plan->earlier, LLVMLoad) ? plan->earlier : latest(editor, plan->earlier),
        later = plan->later;
  build_before(b, later);
  switch (plan->action) {
  case REUSE_VALUE:
    replace_later(editor, later, is_op(earlier, LLVMStore) ? operand(earlier, 0) : earlier);
    return;
  case DROP_LATER: replace_later(editor, later, NULL); return;
  case ADD_TO_STORE: {
    Value sum = build_sum(b, operation_of(later), operand(earlier, 0), operand(later, 1));
    replace_later(editor, later, build_store(b, sum, operand(later, 0), (int)LLVMGetAlignment(earlier)));
    break;
  }
  case ADD_TO_UPDATE:
    LLVMSetOperand(later, 1, build_sum(b, operation_of(later), operand(earlier, 1), operand(later, 1)));
    add_sites(editor->arena, later, earlier);
    break;
  case DROP_EARLIER: break;
  }
  replace_later(editor, earlier, NULL);
}
