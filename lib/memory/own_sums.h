// Sums across threads that a kernel's author has already written.
#ifndef SHADOWOPT_MEMORY_OWN_SUMS_H
#define SHADOWOPT_MEMORY_OWN_SUMS_H

#include "memory/access.h"

// Where the terms of an atomic's operand come from.
typedef struct {
  bool has_shuffle;
  int shared_loads; // a load in a loop that sums counts twice
} Terms;

// It finds none in Enzyme's atomics, whose operands may come from the primal's reductions whoever shares
// their slots.
Terms terms_of(Facts *facts, Value atomic);
static inline bool is_own_sum(Terms terms) { return terms.has_shuffle || terms.shared_loads > 1; }

// Whether lanes that a vote or a match has grouped meet in a slot of shared memory, which one of them stores
// to or loads with no barrier between. That is a race, and works only as long as the warp stays in step.
bool sums_in_lockstep(Facts *facts);

#endif
