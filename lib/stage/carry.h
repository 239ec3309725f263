// Carries an update's operand to a later place, which threads that did not run the update reach too.
#ifndef SHADOWOPT_STAGE_CARRY_H
#define SHADOWOPT_STAGE_CARRY_H

#include "stage/editor.h"

// A variable that carries a value to a later place. It holds the constant `initial` in a thread that has
// not set it since the kernel began or since build_take.
Value new_saved_value(Builder *b, Value initial);
Value build_take(Builder *b, Value variable, Value initial);
// Removes the update and leaves the builder at `place`. Returns the update's operand there: the identity in a
// thread that did not run it.
Value carry_operand(Editor *editor, const Access *update, Value place);
// The same, with another value in place of the identity.
Value carry_operand_or(Editor *editor, const Access *update, Value place, Value otherwise);

#endif
