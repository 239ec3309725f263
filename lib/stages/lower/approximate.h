// What the two stages named "approximate" share.
#ifndef SHADOWOPT_STAGES_LOWER_APPROXIMATE_H
#define SHADOWOPT_STAGES_LOWER_APPROXIMATE_H

#include "stage/planner.h"

// `subject` may be NULL.
void decide_to_approximate(Planner *planner, Value subject, void *details);

#endif
