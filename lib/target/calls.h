// What the calls in a kernel do to memory.
#ifndef SHADOWOPT_TARGET_CALLS_H
#define SHADOWOPT_TARGET_CALLS_H

#include "target/nvvm.h"

// Device malloc and free.
bool is_allocation(Value value);
bool is_release(Value call);
// A function of libdevice such as sincos, which writes a number to each variable whose address it gets.
bool fills_variables(Value call);
// __threadfence() and its kin, __syncwarp() among them.
bool is_fence_call(Value call);
// It neither touches nor orders any memory that exists before it.
bool leaves_memory_alone(Value call);
// It may do anything.
bool is_opaque_call(Value call);
// For a call that touches no memory: it involves no other thread either, and does not ask where it runs.
bool is_arithmetic_call(Value call);

#endif
