// Can two accesses with one base touch the same byte, and if so, who makes them?
#ifndef SHADOWOPT_MEMORY_OVERLAP_H
#define SHADOWOPT_MEMORY_OVERLAP_H

#include "memory/access.h"

typedef struct {
  Proof never;       // they never touch the same byte
  Proof same_thread; // if they do, one thread makes both
  Map equal;         // the atoms that are then equal in both, under `same_thread`
} Overlap;

// `pairing` says which pairs of threads to consider.
const Overlap *find_overlap(Facts *facts, Access *a, Access *b, Pairing pairing);
// That the address polynomial is the address itself, and not just equal to it modulo 2^64.
Proof address_is_exact(Facts *facts, Access *access);

#endif
