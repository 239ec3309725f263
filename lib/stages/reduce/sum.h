// Writes the code by which threads that share slots combine their operands.
#ifndef SHADOWOPT_STAGES_REDUCE_SUM_H
#define SHADOWOPT_STAGES_REDUCE_SUM_H

#include "stage/editor.h"

// How a group's key is expected to vary. Only SAME_IN_BLOCK and SAME_IN_COLUMN are proved; the rest is
// tested.
typedef enum {
  SAME_IN_BLOCK,
  SAME_IN_WARP,
  SAME_IN_COLUMN, // among the threads of a block that have one threadIdx.x
  IN_RUNS,        // equal keys, if there are any, are in neighbouring lanes
  REPEATING       // equal keys may be anywhere in the warp
} KeyPattern;

// Updates whose addresses are one key plus a FIXED part each. Threads with equal keys share all of the slots.
typedef struct {
  AccessList members;
  LIST(const Poly *) parts;
  const Poly *key;
  KeyPattern pattern;
  bool key_is_saved;  // the members leave it in a variable, as it is costly or impossible to compute again
  bool is_anchored;   // the first member's pointer serves as the key
  bool all_run;       // every thread at the meeting place has run every member
  bool uses_scratch;  // the sum goes on across the block
  int common_bytes;   // see COMMON_SUM; 0 if blocks are not expected to share the slots
  bool keeps_order;   // see is_order_observable
  bool is_often_zero; // a warp whose operands are all zero skips the sum
} Group;

// Where threads combine the operands of some groups, just before `place`.
typedef struct {
  Value place;
  bool has_whole_block; // all of a block's threads come here together, or none
  LIST(Group) groups;
} SumPlan;
void apply_sums(Editor *editor, void *details);

#endif
