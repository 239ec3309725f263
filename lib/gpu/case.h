// One launch file, the builds of its kernels that are set against each other, and what came of that.
#ifndef SHADOWOPT_GPU_CASE_H
#define SHADOWOPT_GPU_CASE_H

#include "launch/launch.h"

enum { MESSAGE_BYTES = 400, MAX_REPEATS = 101 };

typedef enum { NOT_RUN, RIGHT, WRONG, FAILED } Verdict;

typedef struct {
  Verdict verdict;
  char message[MESSAGE_BYTES]; // why it is WRONG or FAILED
  double error;                // the worst over all buffers, as in Comparison
} Outcome;

// Many launches in a row under the default heap. All zeros unless they ran to the end.
typedef struct {
  double second_us, last_us;
  uint64_t free_before, free_after; // bytes of the heap
} Soak;

typedef struct {
  const char *name;
  const char *path;  // of a cubin; NULL if there is an `image`, or if it did not compile
  const char *image; // a cubin, or PTX with a terminator
  int max_registers; // for PTX; 0 for no limit
  bool optimised;    // it must also run under the default heap
  bool untimed;      // it is only checked
  // With an `image`, the driver gives all but the spills: the most of any kernel that is launched.
  int registers, spills, stack, shared;

  Outcome check, default_heap;
  Soak soak;
  Outcome repeat;  // from measure_apart: FAILED if a launch after the first did
  double first_us; // of the run that was checked, which also warms up
  int samples;     // 0 unless it was timed
  double us[MAX_REPEATS], median_us, least_us, most_us;
} Variant;

// A case and its variants lie in shared_memory(), since a worker fills them in.
typedef struct {
  const char *name, *suite, *variation;
  LaunchFile *file;
  bool warm;      // timed with its buffers in L2
  bool prefer_l1; // run with as little shared memory as the kernel can start with
  // The first is the baseline: the others are checked against it, and their speed-ups are over it.
  Variant *variants;
  int variant_count;

  bool measured, finished;
  bool too_large; // the baseline cannot start blocks of this size
} Case;

static inline bool is_primal(const Variant *variant) { return strcmp(variant->name, "primal") == 0; }

#endif
