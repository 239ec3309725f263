// What to run (the plan.json that bench/build.py writes), and what came of it.
#ifndef SHADOWOPT_BENCH_PLAN_H
#define SHADOWOPT_BENCH_PLAN_H

#include "gpu/measure.h"

typedef struct {
  const char *folder;
  const char *cases, *variants; // shell patterns separated by commas, or NULL for all
  const char *json, *tsv;       // files to write, or NULL
  Method method;
  int timeout;
  bool skip_baseline;
} Options;

// The plan, its cases and their variants lie in memory that child processes share.
typedef struct {
  Options options;
  Case *cases;
  int case_count;
  Device device;
  bool complete;
  Arena arena;
} Plan;

// Prints an error and returns NULL if the plan or one of its launch files cannot be read.
Plan *plan_read(const Options *options);
void plan_dispose(Plan *plan);

Variant *find_variant(const Case *c, const char *name);

#endif
