// Run-time conditions, and proofs that rest on them. A condition is the same for every thread of a launch.
#ifndef SHADOWOPT_ALGEBRA_CONDITION_H
#define SHADOWOPT_ALGEBRA_CONDITION_H

#include "algebra/algebra.h"

typedef enum {
  IF_GEOMETRY, // a >= 0, where a speaks of the launch's shape alone
  IF_NO_WRAP,  // a >= 0, which keeps an index within its type
  IF_RANGE,    // a >= 0
  IF_MODEST,   // a is at most the constant b in size; in a proof, a 64-bit input, as its atom's range claims
  IF_ALIGNED,  // a is a multiple of the constant b
  IF_DISTINCT, // a, such as the distance of two addresses, is at least the constant b in size
  IF_APART,    // the footprints of the bases a and b do not overlap
  IF_FOOTPRINT // no test: the footprint of base a includes the offsets from b up to c
} ConditionKind;

// Interned, so equal conditions are one object. All its polynomials are FIXED.
typedef struct Condition {
  Link link;
  ConditionKind kind;
  const Poly *a, *b, *c;
  const struct Condition *only_if; // if set, this one counts only in launches that meet that
} Condition;
typedef LIST(const Condition *) ConditionList;

// Whether it says that a >= 0.
static inline bool is_inequality(const Condition *condition) {
  return condition->kind == IF_GEOMETRY || condition->kind == IF_NO_WRAP || condition->kind == IF_RANGE;
}

// A set of conditions, as a graph of unions. NULL is the empty set.
typedef struct Needs {
  const Condition *condition;
  const struct Needs *left, *right;
} Needs;

// A statement that is true in every launch that meets `needs`; or what stood in the way of showing it.
typedef struct {
  bool holds;
  const Needs *needs;
  const char *obstacle;
} Proof;

static inline Proof proved(const Needs *needs) { return (Proof){true, needs, NULL}; }
static inline Proof unproved(const char *obstacle) { return (Proof){false, NULL, obstacle}; }

const Condition *condition_of(Algebra *algebra, Condition wanted);
const Needs *need_condition(Algebra *algebra, Arena *arena, Condition wanted);
const Needs *need(Algebra *algebra, Arena *arena, ConditionKind kind, const Poly *a, const Poly *b,
                  const Poly *c);
const Needs *needs_union(Arena *arena, const Needs *a, const Needs *b);
// Makes `all` the conjunction of itself and `next`. Returns whether that holds.
bool proof_add(Arena *arena, Proof *all, Proof next);
// The same set with each condition once, for one that many proofs will share.
const Needs *needs_flatten(Arena *arena, const Needs *needs);
// Appends the conditions that are not yet in `seen`.
void needs_collect(Arena *arena, const Needs *needs, Map *seen, ConditionList *into);

#endif
