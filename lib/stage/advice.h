// Cures for remarks to name. Each is "" or starts with "; ", and names nothing that the kernel has already or
// that would not help.
#ifndef SHADOWOPT_STAGE_ADVICE_H
#define SHADOWOPT_STAGE_ADVICE_H

#include "stage/planner.h"

// For two accesses that may overlap.
const char *how_to_separate(Facts *facts, const Access *a, const Access *b);
// For a proof that holds, but whose run-time tests the guard cannot take.
const char *how_to_do_without_tests(const Planner *planner);

#endif
