// Where a copied or reshaped loop computes an index afresh.
#ifndef SHADOWOPT_PLAN_LEAF_H
#define SHADOWOPT_PLAN_LEAF_H

#include "analysis/poly.h"

// An integer or pointer operand, as a polynomial.
typedef struct {
  Value user;
  int operand;
  const Poly *poly;
} Leaf;
typedef LIST(Leaf) LeafList;

#endif
