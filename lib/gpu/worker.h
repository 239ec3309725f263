// A kernel that faults or hangs spoils CUDA for its whole process. So a child process does the work, and
// when it dies the fault is recorded and a new child carries on.
#ifndef SHADOWOPT_GPU_WORKER_H
#define SHADOWOPT_GPU_WORKER_H

#include "gpu/case.h"

// Zeroed memory that stays shared with children after a fork.
void *shared_memory(size_t bytes);
void release_shared_memory(void *memory, size_t bytes);

// Runs `work` in children until one returns. `work` must pass over what has FAILED. Returns NULL, or why it
// gave up: a child died with nothing to blame, or SIGINT or SIGTERM came. `timeout` is in seconds.
const char *supervise(void (*work)(void *), void *argument, int timeout);

// Says which outcome fails if the worker dies now, and starts the time-out. NULL withdraws both.
void worker_blame(Outcome *outcome);
_Noreturn void worker_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
