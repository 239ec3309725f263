// Writes the run-time guard.
#ifndef SHADOWOPT_REWRITE_GUARD_H
#define SHADOWOPT_REWRITE_GUARD_H

#include "ir/build.h"
#include "plan/guard.h"

// `shadowopt check` reads these two: the first is on the guard's branch, the second on each test.
#define GUARD_BRANCH "shadowopt.guard"
#define GUARD_TEST "shadowopt.condition"

// An i1 that is true if every test passes, and the same in every thread of a launch.
Value build_guard(Arena *arena, Builder *b, const GuardPlan *plan);

#endif
