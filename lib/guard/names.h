// What the source calls a kernel or a value.
#ifndef SHADOWOPT_GUARD_NAMES_H
#define SHADOWOPT_GUARD_NAMES_H

#include "algebra/poly.h"

// Without parameters. A symbol that is not mangled stays as it is.
const char *demangled(Arena *arena, const char *symbol);
// The name of a parameter, a variable, a field or a pointer that is read from one; NULL if there is none.
// Names come from debug information, then from LLVM's value names, and then from positions: "arg0" is the
// first parameter, "arg0.1" its second member, and "arg0->field@8" the one 8 bytes into what it points to.
const char *source_name(Arena *arena, Value function, const Atom *atom);
// The same for the buffer that a pointer points into.
const char *pointee_name(Arena *arena, Value function, Value pointer);

#endif
