// Makes the scratch copy of a kernel that the stages work on.
#ifndef SHADOWOPT_DRIVER_PREPARE_H
#define SHADOWOPT_DRIVER_PREPARE_H

#include "ir/ir.h"

// The function and all that it calls directly, at any depth.
ValueList reachable_functions(Arena *arena, Value function);
bool any_instruction(const ValueList *functions, bool (*test)(Value));
bool is_optnone(Value function);
// A function that only this module can call.
bool is_private_function(Value value);
// Returns whether any call was inlined.
bool inline_calls(Arena *arena, Value function);
// A copy with its calls inlined if `may_inline`, its loops in LLVM's canonical form, and no alias metadata.
Value prepare_copy(Arena *arena, PassRunner *runner, Value function, bool may_inline, bool reads_restrict);
// Restores the canonical form after a stage, running `passes` first if they are not NULL.
void tidy(Arena *arena, PassRunner *runner, Value function, const char *passes);
// Lets code stand between any call and a return. PTX has no tail calls.
void loosen_tail_calls(Value function);

#endif
