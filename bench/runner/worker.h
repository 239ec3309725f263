// A kernel that faults or hangs spoils CUDA for its whole process. So a child process does the work, and
// when it dies the fault is recorded and a new child carries on.
#ifndef SHADOWOPT_BENCH_WORKER_H
#define SHADOWOPT_BENCH_WORKER_H

#include "plan.h"

// Runs `work` in children until one returns. `work` must pass over what has FAILED. Prints an error and
// returns false if a child dies with nothing to blame, or on SIGINT or SIGTERM.
bool supervise(Plan *plan, void (*work)(Plan *));

// Says which outcome fails if the worker dies now, and starts the time-out. NULL withdraws both.
void worker_blame(Outcome *outcome);
_Noreturn void worker_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
