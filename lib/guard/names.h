// What the source calls a kernel or a value.
#ifndef SHADOWOPT_GUARD_NAMES_H
#define SHADOWOPT_GUARD_NAMES_H

#include "ir/ir.h"

// Without parameters. A symbol that is not mangled stays as it is.
const char *demangled(Arena *arena, const char *symbol);

#endif
