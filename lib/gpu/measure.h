// Checks a case's variants against its baseline, and times them. Runs in a worker.
#ifndef SHADOWOPT_GPU_MEASURE_H
#define SHADOWOPT_GPU_MEASURE_H

#include "gpu/case.h"
#include "gpu/gpu.h"

typedef struct {
  // A variant is timed `repeats` times, or past `least_repeats` while that takes less than `budget_us`.
  int repeats, least_repeats;
  double budget_us;
  int soak; // launches under the default heap, between two counts of it; 0 for one launch and no count
  bool check_only;
  const char *expect, *dump;                       // folders, or NULL
  void (*progress)(int launches, int at_the_most); // may be NULL
} Method;

// These carry on where an earlier worker died. `usual` is a context with the default heap.
void measure_case(const Method *method, Case *c, const Gpu *usual);
bool is_finished(const Case *c);
// Gives each variant a heap of its own, since what one leaks slows every later malloc.
void measure_apart(const Method *method, Case *c);

#endif
