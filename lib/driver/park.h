// Spills values to the stack in the IR, for a kernel that may not be given a bound on its registers.
#ifndef SHADOWOPT_DRIVER_PARK_H
#define SHADOWOPT_DRIVER_PARK_H

#include "ir/ir.h"

// Parks the values that are used least until at most so many registers are live, as far as that can be done.
// Returns the bytes of stack that it took.
int park_values(Value function, int registers);

#endif
