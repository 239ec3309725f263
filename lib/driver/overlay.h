// A launch runs only one side of the guard, so what each side has for itself can lie in the same bytes.
#ifndef SHADOWOPT_DRIVER_OVERLAY_H
#define SHADOWOPT_DRIVER_OVERLAY_H

#include "ir/ir.h"

// Puts the shared variables that rewrites added to two bodies into one, as large as the larger body's.
// `tiles` are those of the input.
void overlay_scratch(Arena *arena, const ValueList *tiles, Value one, Value other);
// Deletes a scratch copy, and the shared variables that rewrites added to it.
void discard(Arena *arena, Value copy, const ValueList *tiles);
// Makes one variable of a body's frame, which has no lifetimes. The code generator lets two variables share
// a slot, but not one and several.
void pack_frame(Arena *arena, Value function);

#endif
