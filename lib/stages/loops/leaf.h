// Where a copied or reshaped loop computes an index afresh.
#ifndef SHADOWOPT_STAGES_LOOPS_LEAF_H
#define SHADOWOPT_STAGES_LOOPS_LEAF_H

#include "algebra/poly.h"

// An integer or pointer operand, as a polynomial.
typedef struct {
  Value user;
  int operand;
  const Poly *poly;
} Leaf;
typedef LIST(Leaf) LeafList;

#endif
