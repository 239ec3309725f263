// Polynomials and conditions in the user's terms.
#ifndef SHADOWOPT_GUARD_DESCRIBE_H
#define SHADOWOPT_GUARD_DESCRIBE_H

#include "guard/tests.h"

typedef LIST(const char *) NameList;

// Appends a name that is neither there nor empty.
void add_name(Arena *arena, NameList *names, const char *name);
// "a, b and c", or with "3 more" in place of those past `most`.
const char *list_in_words(Arena *arena, const NameList *names, int most);

// Values go by their names in `function`; see names.h.
const char *describe_poly(Arena *arena, Value function, const Poly *poly);
const char *describe_condition(Arena *arena, Value function, const Condition *condition);
// The conditions that are tests, joined by commas.
const char *describe_conditions(Arena *arena, Value function, const ConditionList *conditions);
// The same in a line or two, which leave out the details.
const char *describe_guard(Arena *arena, Value function, const ConditionList *tests);
// The bytes that the guard takes each buffer to cover.
const char *describe_footprints(Arena *arena, Value function, const GuardPlan *plan);
// One word for the kind, which `shadowopt check` reports.
const char *condition_kind_name(ConditionKind kind);

#endif
