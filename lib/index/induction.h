// Induction variables, and what a loop's exit test says of its counter.
#ifndef SHADOWOPT_INDEX_INDUCTION_H
#define SHADOWOPT_INDEX_INDUCTION_H

#include "index/facts.h"

// A header's phi is start + step * counter. Both polynomials are NULL if it is no such thing.
typedef struct {
  Index start, step;
} Induction;

Induction induction_of(Facts *facts, Value phi, Reading reading);
const Atom *counter_of(Facts *facts, const Loop *loop);
// See LoopFacts.
Index last_trip(Facts *facts, const Loop *loop);
// The same, also where it takes a division by a step that is known only at run time.
Index last_trip_by_division(Facts *facts, const Loop *loop);
// Adds to `known`, which holds before the loop, the bounds that hold on every trip.
const Known *bound_counter(Facts *facts, const Loop *loop, const Known *known);
// Whether an instruction's flags make overflow, under that reading, poison.
bool never_wraps(Value value, Reading reading);

#endif
