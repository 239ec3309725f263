// Branches that the launch decides for all of its threads at once, such as `if (d_bias)`.
#ifndef SHADOWOPT_INDEX_CHOICE_H
#define SHADOWOPT_INDEX_CHOICE_H

#include "index/facts.h"

// In a launch that meets `needs`, something happens only if `condition` holds. NULL if there is no such one.
typedef struct {
  const Condition *condition;
  const Needs *needs;
} Choice;

// For an i1 having that value.
Choice choice_of(Facts *facts, Value test, bool outcome);
// For the branch at the end of `from` going to `to`.
Choice choice_on_edge(Facts *facts, const Node *from, const Node *to);
// Whether any thread can compute the polynomial anywhere: it is FIXED, and all of its cells are fields of
// structs that are passed by value.
bool is_passed_to_kernel(const Poly *poly);
const Condition *is_zero_condition(Facts *facts, const Poly *poly, bool outcome);

#endif
