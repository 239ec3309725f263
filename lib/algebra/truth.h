// Boolean functions, as ordered binary decision diagrams: equal functions are one pointer.
#ifndef SHADOWOPT_ALGEBRA_TRUTH_H
#define SHADOWOPT_ALGEBRA_TRUTH_H

#include "support/map.h"

typedef const struct Diagram *Truth;
extern const Truth ALWAYS, NEVER;

// Once `steps_left` is spent, the functions that are built mean nothing, and nothing is proved of any.
typedef struct {
  Arena *arena;
  int steps_left;
  int variables;
  Map diagrams, choices;
} Logic;

// Independent of all that came before.
Truth new_unknown(Logic *logic);
// condition ? chosen : otherwise
Truth truth_choose(Logic *logic, Truth condition, Truth chosen, Truth otherwise);
static inline Truth truth_not(Logic *logic, Truth a) { return truth_choose(logic, a, NEVER, ALWAYS); }
static inline Truth truth_and(Logic *logic, Truth a, Truth b) { return truth_choose(logic, a, b, NEVER); }
static inline Truth truth_or(Logic *logic, Truth a, Truth b) { return truth_choose(logic, a, ALWAYS, b); }
static inline Truth truth_equal(Logic *logic, Truth a, Truth b) {
  return truth_choose(logic, a, b, truth_not(logic, b));
}

static inline bool truth_implies(Logic *logic, Truth a, Truth b) {
  return truth_choose(logic, a, b, ALWAYS) == ALWAYS && logic->steps_left > 0;
}

#endif
