// Writes the code by which threads that share slots combine their operands.
#ifndef SHADOWOPT_STAGES_REDUCE_SUM_H
#define SHADOWOPT_STAGES_REDUCE_SUM_H

#include "memory/sharing.h"
#include "stage/editor.h"

// Updates whose addresses follow from one key. Threads with equal keys share all of the slots.
typedef struct {
  AccessList members;
  // A member's address is its polynomial of `root`; or with no root, its part plus its multiple of `offset`.
  const Atom *root;
  const Poly *offset; // what is not FIXED in the address of `anchor`
  const Access *anchor;
  LIST(const Poly *) parts;
  Variation variation;      // what is expected along the lanes, and tested
  int run;                  // as in Along
  const Condition *pays_if; // if set, a launch that fails this makes the updates as they were
  bool is_broadcast;        // the slots are private, unless a stride is zero
  bool is_uniform;          // it is proved that all who meet have one key
  bool is_computable;       // threads that ran no member can compute the key
  bool all_run;             // every thread that meets has run every member
  bool run_together;        // a thread runs all members or none
  bool uses_scratch;        // the sum goes on across the block
  bool keeps_order;         // see is_order_observable
  bool is_often_zero;       // a warp whose operands are all zero skips the sum
  bool is_often_partial;    // few lanes may come to the place
  bool backs_off;           // after some trips in which the probe finds nothing, few trips probe
  bool has_crowds;          // where no butterfly fits, the lanes with one key are expected to be many
  int common_bytes;         // see COMMON_SUM; 0 if blocks are not expected to share the slots
} Group;

static inline bool has_short_runs(const Group *group) { return group->run && group->run < WARP_SIZE; }

// Where threads combine the operands of some groups, just before `place`.
typedef struct {
  Value place;
  bool has_whole_block; // all of a block's threads come here together, or none
  LIST(Group) groups;
  // In the first plan, if not empty: a launch that meets none of these runs a copy of the kernel without
  // sums.
  ConditionList choices;
  bool chooses_late; // no sum waits for the block, so threads may end before they choose
} SumPlan;

void apply_sums(Editor *editor, void *details);

#endif
