// The atoms of one kernel. Equal descriptions give the same atom, so FIXED polynomials keep their meaning
// from one stage to the next while the instructions change.
#ifndef SHADOWOPT_ALGEBRA_ALGEBRA_H
#define SHADOWOPT_ALGEBRA_ALGEBRA_H

#include "algebra/poly.h"
#include "target/nvvm.h"

typedef struct {
  Arena *arena;  // lives as long as the kernel is worked on
  Arena scratch; // for questions, which nest: each rewinds it to where it found it
  Map atoms, conditions;
  int atom_count;
  const Poly *registers[SPECIAL_REGISTERS]; // constants where the kernel promises a size
  int64_t steps_left;                       // of the prover; past them every question is answered "unknown"
} Algebra;

// A table of entries that are found by a hash and then compared. Returns the head of that hash's chain.
typedef struct Link {
  struct Link *next;
} Link;
Link **hash_chain(Arena *arena, Map *table, uint64_t hash);

// An atom equal to no other.
Atom *atom_fresh(Algebra *algebra, Atom description);
// For the kinds that kind, index, value, type, range, test, left and right describe in full. NULL if it is
// too large.
const Atom *atom_intern(Algebra *algebra, Atom wanted);

const Poly *poly_quotient(Algebra *algebra, Arena *arena, const Poly *dividend, const Poly *divisor);
const Poly *poly_remainder(Algebra *algebra, Arena *arena, const Poly *dividend, const Poly *divisor);
const Poly *poly_maximum(Algebra *algebra, Arena *arena, const Poly *a, const Poly *b);
// Writes remainders in terms of their quotients, so that n - n % 8 shows as a multiple of 8. With a divisor,
// only the remainders by that.
const Poly *poly_without_remainders(Algebra *algebra, Arena *arena, const Poly *poly, const Poly *divisor);
// Rewrites d * q + r as the dividend, and dividend - d * q as r.
const Poly *poly_recombine(Algebra *algebra, Arena *arena, const Poly *poly);

// What a quotient's definition says of it holds only if its divisor is positive. This is whether the
// polynomial has one for which that is known only where it is used.
bool has_open_divisor(const Poly *poly);

// Both look inside quotients, remainders and maxima. `replacements` maps atoms to polynomials.
const Poly *poly_substitute(Algebra *algebra, Arena *arena, const Poly *poly, const Map *replacements);
const Poly *poly_replace(Algebra *algebra, Arena *arena, const Poly *poly, const Atom *atom, const Poly *by);

// What a second thread has in common with the first.
typedef enum { SAME_GRID, SAME_BLOCK, SAME_BLOCK_AND_TRIP, PAIRINGS } Pairing;
// The polynomial as that second thread sees it.
const Poly *poly_twin(Algebra *algebra, Arena *arena, const Poly *poly, Pairing pairing);

#endif
