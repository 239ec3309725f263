// Takes one function through the stages.
#ifndef SHADOWOPT_DRIVER_PIPELINE_H
#define SHADOWOPT_DRIVER_PIPELINE_H

#include "driver/report.h"
#include "ir/ir.h"
#include "stage/options.h"

// On a function that has been rewritten, so that a second run leaves it alone.
#define ALREADY_DONE "shadowopt-done"

// All return whether the function changed.
bool optimise_kernel(PassRunner *runner, const Options *options, Value kernel, shadowopt_report *report);
// For a function that is no kernel: the REQUIRED stages, and those for ANY_CALLER. `report` is NULL if this
// module's kernels call it, and it then gets only the first: their registers have been judged.
bool optimise_function(PassRunner *runner, const Options *options, Value function, shadowopt_report *report);

#endif
