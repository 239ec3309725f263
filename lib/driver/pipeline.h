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
// For a function whose callers are unknown: only the REQUIRED stages. `report` may be NULL.
bool legalise_function(PassRunner *runner, const Options *options, Value function, shadowopt_report *report);

#endif
