// What to run (the plan.json that bench/build.py writes), and what came of it.
#ifndef SHADOWOPT_BENCH_PLAN_H
#define SHADOWOPT_BENCH_PLAN_H

#include "launch/launch.h"

enum { MESSAGE_BYTES = 400, MAX_REPEATS = 101 };

typedef struct {
  const char *folder;
  const char *cases, *variants; // shell patterns separated by commas, or NULL for all
  const char *json, *tsv;       // files to write, or NULL
  const char *expect, *dump;    // folders, or NULL
  int repeats, timeout;
  bool check_only, skip_baseline;
} Options;

typedef enum { NOT_RUN, RIGHT, WRONG, FAILED } Verdict;

typedef struct {
  Verdict verdict;
  char message[MESSAGE_BYTES]; // why it is WRONG or FAILED
  double error;                // the worst over all buffers, as in Comparison
} Outcome;

typedef struct {
  const char *name;
  const char *cubin; // NULL if it did not compile
  bool optimised;    // it must also run under the default heap
  int registers, spills, stack, shared;

  Outcome check, default_heap;
  int samples; // 0 unless it was timed
  double median_us, least_us, most_us;
} Variant;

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

// The plan, its cases and their variants lie in memory that child processes share.
typedef struct {
  Options options;
  Case *cases;
  int case_count;
  char device[128]; // empty until a GPU is found
  bool complete;
  Arena arena;
} Plan;

// Prints an error and returns NULL if the plan or one of its launch files cannot be read.
Plan *plan_read(const Options *options);
void plan_dispose(Plan *plan);

// Zeroed memory that stays shared with children after a fork.
void *shared_memory(size_t bytes);

Variant *find_variant(const Case *c, const char *name);
static inline bool is_primal(const Variant *variant) { return strcmp(variant->name, "primal") == 0; }

#endif
