// Finds the adjoints that are summed into a kernel's own copy of a parameter, and so never reach the caller.
#ifndef SHADOWOPT_STAGES_ACTIVITY_LOST_ADJOINTS_H
#define SHADOWOPT_STAGES_ACTIVITY_LOST_ADJOINTS_H

#include "stage/planner.h"

// Lists a warning for each. It is no stage, as it must see the kernel before even the required ones.
void warn_of_lost_adjoints(Planner *planner);

#endif
