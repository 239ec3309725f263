// Integers and pointers as polynomials over ids, launch sizes, parameters and loop counters.
#ifndef SHADOWOPT_INDEX_INDEX_H
#define SHADOWOPT_INDEX_INDEX_H

#include "index/facts.h"

// MODULAR gives a polynomial that equals the value modulo 2^width. The other readings give one that equals it
// exactly, wherever the value is not poison. `poly` is NULL only for types that are no index, and for a
// 64-bit value read as unsigned that may have its top bit set.
Index index_of(Facts *facts, Value value, Reading reading);

// The pointer that an address is an offset from; NULL if there is not exactly one.
const Atom *base_of(const Poly *address);
// Whether it is a pointer to global memory that the host passes, or a choice between such.
bool is_passed_pointer(const Facts *facts, const Atom *atom);
// Whether a promise can name the base: it is one and the same input in every launch.
static inline bool is_one_input(const Atom *base) {
  return base && base->varies == FIXED && base->kind != ATOM_CHOICE;
}
// Whether every atom of the polynomial has its value by the time the instruction runs.
bool can_expand_at(Facts *facts, const Poly *poly, Value inst);

// Whether the value is an integer or a pointer that has a better description than itself.
bool is_polynomial(Facts *facts, Value value);

// One way in which an opaque value comes about: it equals `index` where `known` holds.
typedef struct {
  Index index;
  const Known *known;
} Case;
typedef LIST(Case) CaseList;
// Together they cover every execution. Empty if nothing is known.
CaseList cases_of(Facts *facts, const Atom *atom);

#endif
