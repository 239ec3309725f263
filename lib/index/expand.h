// Turns polynomials back into instructions. These carry no flags and cannot trap, so they may run anywhere.
#ifndef SHADOWOPT_INDEX_EXPAND_H
#define SHADOWOPT_INDEX_EXPAND_H

#include "algebra/poly.h"
#include "ir/build.h"
#include "target/thread.h"

typedef struct {
  Arena *arena;
  Builder *b;
  Map counters;     // from a loop counter to the variable that keeps it
  const Map *given; // values for some atoms; may be NULL
  // Set for straight-line code on entry: each atom is computed once, and operands may be wider than 64 bits.
  bool on_entry;
  bool is_in_bound; // so may those of a bound
  bool freezes;     // see expand_frozen
  Map computed;
} Expander;

// The polynomial modulo the width of an integer type; or, for a pointer type, its base plus the rest.
Value expand(Expander *x, const Poly *poly, Type type);
// For a place where the input does not use all the atoms, so that a shift or a conversion may be poison.
Value expand_frozen(Expander *x, const Poly *poly, Type type);
// Computes an operand afresh, just before it is used.
void expand_operand(Expander *x, Value user, int index, const Poly *poly);
// In the narrowest of i32, i64, i128... that holds all its values.
Value expand_exactly(Expander *x, const Poly *poly);
// In i64 or wider, for what the prover has derived, whose parts no instruction need hold.
Value expand_bound(Expander *x, const Poly *bound);

#endif
