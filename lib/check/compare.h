// Judges two finished runs of one launch file.
#ifndef SHADOWOPT_CHECK_COMPARE_H
#define SHADOWOPT_CHECK_COMPARE_H

#include "check/check.h"

typedef struct {
  uint64_t differing;
  uint64_t racing;   // elements that differ and that the input races on; not in `differing`
  const char *first; // describes the first differing element
} BufferDifference;

// buffers.c. `buffer` is below sim_buffer_count(before), so it may be a variable.
const char *buffer_name(const LaunchFile *file, int buffer, const SimRun *before);
bool is_compared(const LaunchFile *file, int buffer, const SimRun *before, const SimRun *after);
// Only for a buffer that is compared.
BufferDifference compare_buffer(Arena *arena, const LaunchFile *file, int buffer, const SimRun *before,
                                const SimRun *after);

// compare.c
bool is_new_race(const SimRace *race, const SimRun *before);
// Runs the optimised program with a limit on steps that follows from the input's run. NULL if that run
// failed.
SimRun *run_optimised(SimProgram *program, const LaunchFile *file, SimOptions options, const SimRun *before);
// `after` is NULL exactly when `before` failed.
CheckResult judge_runs(const LaunchFile *file, const SimRun *before, const SimRun *after);
// Whether a function of the module promises enzyme_elementwise_read.
bool promises_elementwise_read(LLVMModuleRef module);

#endif
