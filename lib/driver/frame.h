// Keeps a kernel's stack frame as small as the code generator would have made it.
#ifndef SHADOWOPT_DRIVER_FRAME_H
#define SHADOWOPT_DRIVER_FRAME_H

#include "ir/ir.h"

// The function's variables of fixed size, which lie in its entry block.
ValueList frame_of(Arena *arena, Value function);
// A stage may move an access out of its variable's lifetime. So this makes one variable of those whose
// lifetimes never meet, and lets all live throughout. Returns whether the function changed.
bool end_lifetimes(Arena *arena, Value function);
// Gives each variable that has no lifetime that of the body. Two bodies that
// are marked so can share one frame.
void mark_lifetimes(Arena *arena, Value function);

#endif
