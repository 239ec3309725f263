// Clang's own atomicAdd of a float2 or float4 is inline PTX that claims to have no effect, so the code
// generator drops it unless its result is used.
#ifndef SHADOWOPT_DRIVER_LOST_ATOMICS_H
#define SHADOWOPT_DRIVER_LOST_ATOMICS_H

#include "driver/report.h"
#include "ir/ir.h"

// Gives each such atomic of the function its effects, and withdraws what LLVM inferred from their absence.
// Returns whether there was one. The remarks go under the name of `kernel`.
bool keep_lost_atomics(Arena *arena, Value function, Value kernel, shadowopt_report *report);

#endif
