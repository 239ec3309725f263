// Stencils that clamp their neighbours to the grid's edge, as u[min(i + 1, n - 1)] does.
#ifndef SHADOWOPT_MEMORY_CLAMPS_H
#define SHADOWOPT_MEMORY_CLAMPS_H

#include "memory/access.h"

// The access has the address of `inner` wherever none of `rooms` is negative.
typedef struct {
  Access inner;
  LIST(const Poly *) rooms;
} Unclamped;

// Takes off each maximum and minimum of what varies and what is FIXED.
Unclamped unclamp(Facts *facts, const Access *access);
// For an update with such a clamp, how many others lie a FIXED distance from it away from the edges, if each
// lane has its own slot there. It is a guess at the pattern.
int count_clamped_neighbours(Facts *facts, const Access *update);

#endif
