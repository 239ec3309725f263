// LLVM takes a __restrict__ buffer to be out of a barrier's reach, though other threads write it there. The
// input's ordered atomics may be all that has kept its loads in place, and the rewrites take those away.
#ifndef SHADOWOPT_DRIVER_RESTRICT_H
#define SHADOWOPT_DRIVER_RESTRICT_H

#include "ir/ir.h"

// Whether threads may hand each other data at this instruction.
bool synchronises_threads(Value inst);
// Takes `noalias` off the parameters that may be both read and written, and returns them.
ValueList withdraw_restrict(Arena *arena, Value function);
// The code generator reads a `noalias readonly` buffer with ld.global.nc, and aborts if the load is atomic.
// Takes `readonly` off those that an atomic load may read, and returns whether there were any.
bool expose_atomic_loads(Value kernel);
// bridge_run_passes, without that `noalias` if the function synchronises.
void run_llvm_passes(Arena *arena, PassRunner *runner, Value function, const char *passes);

#endif
