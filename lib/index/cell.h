// Loads that the guard may repeat on entry: fields of a struct passed by value, and of one in unchanging
// memory.
#ifndef SHADOWOPT_INDEX_CELL_H
#define SHADOWOPT_INDEX_CELL_H

#include "index/facts.h"

typedef struct {
  const Poly *address;  // FIXED; NULL if the load is no such cell
  const Poly *readable; // FIXED; the address is valid if this is not negative
  const Needs *needs;
} Cell;

Cell cell_of(Facts *facts, Value load);

#endif
