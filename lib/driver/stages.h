// The table of rewrites, in the order in which they run.
#ifndef SHADOWOPT_DRIVER_STAGES_H
#define SHADOWOPT_DRIVER_STAGES_H

#include "plan/planner.h"
#include "rewrite/editor.h"

enum {
  REQUIRED = 1,   // the code generator cannot do without it, so it also applies where the guard fails
  REGROUPS = 2,   // changes the order or grouping of a sum
  GROWS = 4,      // may need many more registers
  REPEATS = 8,    // runs again while it finds more to do
  ANY_GRAPH = 16, // also works on a function whose loops have several entries
  FALLBACK = 32,  // worth running on the code for launches that fail the guard, as it needs no test
};

typedef struct {
  const char *name;        // switched off by "no-" and this; a stage that runs twice has two entries
  const char *purpose;     // NULL in a second entry
  void (*plan)(Planner *); // NULL for a switch that another stage consults
  void (*apply)(Editor *, void *details);
  unsigned traits;
  const char *tidy; // LLVM passes to run besides the usual tidy-up; NULL if it needs not even that
} Stage;

extern const Stage stages[];
extern const int stage_count;

#endif
