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

// Where the most values are live: just after the instruction at `position`.
typedef struct {
  int registers, position;
  ValueList values; // in program order
} Peak;
// It lists no values unless they fill more than so many registers.
Peak peak_above(Facts *facts, int registers);

// The positions from `start` on and before `end`, within one block.
typedef struct {
  int start, end;
} Span;
typedef struct {
  Value value;
  int registers;
  LIST(Span) spans;
} Life;
typedef LIST(Life) LifeList;
// Of all that value_pressure counts; of none if the function is too large to follow each to its end.
LifeList lives_of(Facts *facts);

// An operand of an instruction, with the position of place_of_use.
typedef struct {
  Value user;
  int index, position;
} Use;
typedef LIST(Use) UseList;
// Those that keep the value alive, in no order.
UseList uses_of(Facts *facts, Value value);
// For qsort into program order, of uses or of structs that begin with one.
int compare_uses(const void *a, const void *b);

#endif
