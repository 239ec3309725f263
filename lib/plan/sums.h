// The planners of the stages in which threads work together, and the details of their decisions.
#ifndef SHADOWOPT_PLAN_SUMS_H
#define SHADOWOPT_PLAN_SUMS_H

#include "plan/planner.h"

// How a group's key is expected to vary. Only SAME_IN_BLOCK and SAME_IN_COLUMN are proved; the rest is
// tested.
typedef enum {
  SAME_IN_BLOCK,
  SAME_IN_WARP,
  SAME_IN_COLUMN, // among the threads of a block that have one threadIdx.x
  IN_RUNS,        // equal keys, if there are any, are in neighbouring lanes
  PERIODIC        // equal keys may be anywhere in the warp
} KeyPattern;

// Updates whose addresses are one key plus a FIXED part each. Threads with equal keys share all of the slots.
typedef struct {
  AccessList members;
  LIST(const Poly *) parts;
  const Poly *key;
  KeyPattern pattern;
  bool key_is_saved;  // the members leave it in a variable, as it is costly or impossible to compute again
  bool all_run;       // every thread at the meeting place has run every member
  bool uses_scratch;  // the sum goes on across the block
  bool is_often_zero; // a warp whose operands are all zero skips the sum
} Group;

// Where threads combine the operands of some groups, just before `place`.
typedef struct {
  Value place;
  bool has_whole_block; // all of a block's threads come here together, or none
  LIST(Group) groups;
} ReducePlan;
void plan_reduce(Planner *planner);

// Each member's slot is the centre's slot in the lane `distances` further on.
typedef struct {
  ValueList members;
  LIST(int) distances;
  Value centre, place;
  int64_t stride;
} NeighbourPlan;
void plan_neighbours(Planner *planner);

// A trip's updates of evenly spaced slots, which all rows of a block share.
typedef struct {
  AccessList members;
  const Poly *step;
  Value place;
  ValueList tests; // the conditions of the branches that lead to the loop
  LIST(bool) outcomes;
} ColumnLoop;

typedef struct {
  LIST(ColumnLoop) loops;
  ValueList early; // what computes the tests, in order
  int slots;       // the most in any loop
} ColumnPlan;
void plan_columns(Planner *planner);

// Each member's slot is the centre's slot in the thread `distances` rows further down the block.
typedef struct {
  const Access *centre;
  AccessList members;
  LIST(int) distances;
  Value place;
} RowPlan;
void plan_rows(Planner *planner);

// Updates of one table, at offsets from 0 to `last`, which is FIXED.
typedef struct {
  AccessList members;
  const Poly *last;
  Value place;
} TablePlan;
void plan_table(Planner *planner);

typedef struct {
  Value memset, place;
} TilePlan;
void plan_tile_zero(Planner *planner);

// Shuffles that name their lanes, and match.any, came with sm_70.
static inline bool has_warp_instructions(const Facts *facts) {
  return facts->kernel->target.sm >= 70 && facts->kernel->target.ptx >= 62;
}

#endif
