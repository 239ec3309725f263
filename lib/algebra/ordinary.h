// Guesses at which conditions ordinary launches meet. One guard serves a whole kernel, so a condition that
// they fail undoes every rewrite that needs a test. No proof rests on these.
#ifndef SHADOWOPT_ALGEBRA_ORDINARY_H
#define SHADOWOPT_ALGEBRA_ORDINARY_H

#include "algebra/condition.h"

// Whether it has few enough inputs for these guesses, which are otherwise false.
bool can_be_guessed(const Poly *poly);
// Whether poly >= 0 in some ordinary launch.
bool is_plausible(const Poly *poly);
// Whether it is in all of them.
bool is_expected(const Poly *poly);
// Whether the condition says nothing of the sizes that the kernel is meant for.
bool is_routine(const Condition *condition);
// A grid is made to cover the size that its ids are checked against. If `check` >= 0 is such a check, this
// puts the grid's extent in place of that size.
const Poly *with_grid_as_checked(Algebra *algebra, Arena *arena, const Poly *poly, const Poly *check);

#endif
