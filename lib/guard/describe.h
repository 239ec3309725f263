// Polynomials and conditions in the user's terms.
#ifndef SHADOWOPT_GUARD_DESCRIBE_H
#define SHADOWOPT_GUARD_DESCRIBE_H

#include "guard/tests.h"

// Parameters go by their names in `function`, or else by position: "arg0" is the first.
const char *describe_poly(Arena *arena, Value function, const Poly *poly);
const char *describe_condition(Arena *arena, Value function, const Condition *condition);
// The conditions that are tests, joined by commas.
const char *describe_conditions(Arena *arena, Value function, const ConditionList *conditions);
// The bytes that the guard takes each buffer to cover.
const char *describe_footprints(Arena *arena, Value function, const GuardPlan *plan);
// One word for the kind, which `shadowopt check` reports.
const char *condition_kind_name(ConditionKind kind);

#endif
