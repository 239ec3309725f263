#include "stage/carry.h"

Value new_saved_value(Builder *b, Value initial) {
  Value resume = b->before;
  build_at_start(b);
  Value variable = build_variable(b, initial);
  if (resume) build_before(b, resume);
  return variable;
}

Value build_take(Builder *b, Value variable, Value initial) {
  Value value = build_get(b, variable);
  build_set(b, variable, initial);
  return value;
}

Value carry_operand_or(Editor *editor, const Access *update, Value place, Value otherwise) {
  Builder *b = editor->b;
  Value identity = identity_of(update->operation, update->type);
  build_before(b, update->inst);
  Value saved = new_saved_value(b, otherwise), value = LLVMBuildFreeze(b->llvm, value_of(update), "");
  // The comparisons ignore a NaN only as their operand, so it must not get into a partial result.
  build_set(b, saved,
            selects_by_comparison(update->operation) ? build_combine(b, update->operation, identity, value)
                                                     : value);
  replace_later(editor, update->inst, NULL);
  build_before(b, place);
  return build_take(b, saved, otherwise);
}

Value carry_operand(Editor *editor, const Access *update, Value place) {
  return carry_operand_or(editor, update, place, identity_of(update->operation, update->type));
}
