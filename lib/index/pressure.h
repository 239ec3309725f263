// How many registers a kernel needs.
#ifndef SHADOWOPT_INDEX_PRESSURE_H
#define SHADOWOPT_INDEX_PRESSURE_H

#include "index/facts.h"

// The most 32-bit registers that per-thread floats fill at any one time. Indices and addresses, which ptxas
// can recompute, are left out, so its allocation is expected to be larger.
int float_pressure(Facts *facts);
// The same for values of every kind. ptxas takes fewer where it computes an address again, and more where it
// issues loads early.
int value_pressure(Value function);

#endif
