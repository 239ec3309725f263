// Writes the run-time guard.
#ifndef SHADOWOPT_GUARD_EMIT_H
#define SHADOWOPT_GUARD_EMIT_H

#include "guard/tests.h"
#include "index/expand.h"

// An i1 that is true if every test passes, and the same in every thread of a launch.
Value build_guard(Arena *arena, Builder *b, const GuardPlan *plan);
// An i1 for a condition that is not about footprints, whatever its `only_if`.
Value build_condition(Expander *x, const Condition *condition);

#endif
