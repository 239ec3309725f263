// Whether, and where, a rewritten kernel's registers can be bounded.
#ifndef SHADOWOPT_DRIVER_REGISTERS_H
#define SHADOWOPT_DRIVER_REGISTERS_H

#include "ir/ir.h"

// A bound on the kernel's registers does not reach a callee that is compiled apart, and then fails the build.
// That is one that is linked in later, and under -fgpu-rdc any that other files can see.
bool calls_unseen_code(Arena *arena, Value function);
// The steps at which a block of fewer threads is all that fits. A kernel whose floats alone pass one of them
// could never be launched with more.
int register_limit_for(int pressure);

#endif
