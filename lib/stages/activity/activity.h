// Activity: which floats can be other than zero, and which writes anybody can read.
#ifndef SHADOWOPT_STAGES_ACTIVITY_ACTIVITY_H
#define SHADOWOPT_STAGES_ACTIVITY_ACTIVITY_H

#include "stages/activity/flow.h"

// Among `addends` and what they are computed from, the set of values that may be other than +0.0 and -0.0.
Map find_varied(Facts *facts, const ValueList *addends);
// A guess, in percent, at how often the data make a float zero.
int chance_of_zero(Facts *facts, Value value);

// A write that is presumed useless until something is found to read it.
typedef struct {
  Access *write;
  bool is_unwanted; // its buffer is promised to be, rather than enclosed
  bool is_useful;
  const Needs *needs;   // under which nothing reads it
  const Access *reader; // for an unwanted write that is useful, the access that made it so
} Suspect;
typedef LIST(Suspect *) SuspectList;

// The writes to enclosed memory, and those to unwanted buffers if asked for. Proofs have conditions only if
// `may_test`.
SuspectList find_useful(Facts *facts, bool with_unwanted, bool may_test);

#endif
