// The inequalities that hold in a block: from the branches that lead to it, assumptions and loop bounds.
#ifndef SHADOWOPT_INDEX_KNOWN_H
#define SHADOWOPT_INDEX_KNOWN_H

#include "index/facts.h"

// `node` may be NULL, for a value that belongs to no block.
const Known *known_at(Facts *facts, const Node *node);
const Known *known_on_edge(Facts *facts, const Node *from, const Node *to);
// Adds what follows from an i1, used in `node`, having that value.
const Known *known_if(Facts *facts, const Known *known, const Node *node, Value condition, bool value);
const Known *known_add(Facts *facts, const Known *known, const Poly *poly, const Needs *needs);
static inline int known_count(const Known *known) { return known ? known->length : 0; }
const Known *common_tail(const Known *a, const Known *b);
// That the edge is taken when, and only when, the inequalities that this gives all hold.
Proof edge_is_exactly(Facts *facts, const Node *from, const Node *to, const Known **tests);

// An icmp with a known outcome. ORDERED means low + strict <= high.
typedef struct {
  enum { EQUAL, UNEQUAL, ORDERED } kind;
  Value low, high;
  bool strict, is_unsigned;
} Comparison;
Comparison read_comparison(Value test, bool outcome);
// Whether `condition` has that outcome exactly when both of two others have it.
bool split_conjunction(Value condition, bool outcome, Value both[2]);

#endif
