// A stage is one file with two halves. Its planner has the facts but no builder, and lists decisions. Its
// rewrite has the builder but no facts, and carries each decision out. order.def says when it runs.
#ifndef SHADOWOPT_STAGE_STAGE_H
#define SHADOWOPT_STAGE_STAGE_H

#include "stage/editor.h"
#include "stage/planner.h"

enum {
  REQUIRED = 1,     // the code generator cannot do without it, so it also applies where the guard fails
  REGROUPS = 2,     // changes the order or grouping of a sum
  GROWS = 4,        // may need many more registers
  ANY_GRAPH = 8,    // also works on a function whose loops have several entries
  FALLBACK = 16,    // gains so much that launches which fail the guard get it too, where it needs no test
  FINISHES = 32,    // completes what an earlier stage began, so stop-after does not stop it
  MINOR = 64,       // gains too little to put other rewrites at risk, so it adds only routine conditions
  ANY_CALLER = 128, // is for a function whose threads and arguments are unknown
  WARNS = 256,      // edits nothing, so it also looks at a kernel that is best left as it is
};

// Values for `tidy`. DEAD_LOOPS removes the loops that fed only what was dropped.
#define USUAL_TIDY ""
#define DEAD_LOOPS "instsimplify,adce,loop(loop-deletion)"

typedef struct {
  const char *name;        // switched off by "no-" and this
  const char *purpose;     // for --help; NULL if it shares another stage's name
  void (*plan)(Planner *); // NULL for a switch that other stages consult
  void (*apply)(Editor *, void *details);
  unsigned traits;
  const char *tidy; // LLVM passes to run besides the usual tidy-up; NULL if it needs not even that
} Stage;

typedef struct {
  const Stage *stage;
  bool repeats; // runs again while it finds more to do
  bool follows; // runs only after each change by the last step before it that does not
} Step;

extern const Step steps[];
extern const int step_count;

#endif
