#ifndef SHADOWOPT_BENCH_MEASURE_H
#define SHADOWOPT_BENCH_MEASURE_H

#include "plan.h"

// Checks and times each case that is not finished. Runs in a worker.
void measure_plan(Plan *plan);

#endif
