// Computes a tape's values where they are read, and removes the tape.
//
//   tape = malloc(4 * n);
//   for (k = 0; k < n; k++) tape[k] = x[i * n + k];      for (k = 0; k < n; k++) ;
//   for (k = n; k--;) use(tape[k]);                 =>   for (k = n; k--;) use(x[i * n + k]);
//   free(tape);
#include "rewrite/tapes.h"

#include "plan/tapes.h"

static Value build_formula(Editor *editor, const Formula *formula) {
  if (formula->index) return expand(editor->expander, formula->index, LLVMTypeOf(formula->value));
  if (!formula->operands.count) return formula->value;
  ValueList inputs = {0};
  EACH (part, formula->operands) PUSH(editor->arena, inputs, *part ? build_formula(editor, *part) : NULL);
  Value copy = build_copy(editor->b, formula->value);
  for (int i = 0; i < inputs.count; i++)
    if (inputs.at[i]) LLVMSetOperand(copy, (unsigned)i, inputs.at[i]);
  // They held for the store that the formula was taken from, and perhaps for no other.
  bridge_drop_assumptions(copy);
  return copy;
}

void apply_recompute(Editor *editor, void *details) {
  const RecomputePlan *plan = details;
  EACH (user, plan->tape->users) replace_later(editor, *user, NULL);
  EACH (pointer, plan->tape->pointers) replace_later(editor, *pointer, NULL);
  EACH (one, plan->loads) {
    build_before(editor->b, one->load);
    replace_later(editor, one->load, build_formula(editor, one->formula));
  }
}
