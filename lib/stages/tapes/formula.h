// Finds the one function of a tape's offset that all its stores write.
#ifndef SHADOWOPT_STAGES_TAPES_FORMULA_H
#define SHADOWOPT_STAGES_TAPES_FORMULA_H

#include "stages/tapes/tape.h"

// How to compute a value. It is the polynomial `index` if that is set; else a copy of the instruction `value`
// on the `operands` if it has any, where a NULL leaves one as it is; else `value` itself.
typedef struct Formula {
  Value value; // always gives the type
  const Poly *index;
  LIST(const struct Formula *) operands;
} Formula;

// An element's number is the sum of each digit times its stride. The strides fall, the last is 1, and what
// follows a digit stays below its stride. There is one digit for each loop of a nest.
typedef struct {
  const Atom *unknown;
  const Poly *stride;
} Digit;

typedef struct {
  Facts *facts;
  const Tape *tape;
  AccessList stores, loads; // all of one type, and at known multiples of its size
  LIST(Digit) digits;
  const Formula *formula; // of the digits' unknowns
  AccessList sources;     // the loads that the stores' values come from
  Proof proof;
} Contents;

// Fills in the rest from the first four members. Returns whether the proof holds.
bool find_contents(Contents *contents);
// What one of the loads reads, if a store wrote it. Adds to the proof, and returns NULL if that fails.
const Formula *contents_at(Contents *contents, Access *load);

#endif
