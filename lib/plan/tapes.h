// The planners of the stages that remove tapes or move them, and the details of their decisions.
#ifndef SHADOWOPT_PLAN_TAPES_H
#define SHADOWOPT_PLAN_TAPES_H

#include "analysis/tape.h"
#include "plan/planner.h"

// How to compute a value. It is the polynomial `index` if that is set; else a copy of the instruction `value`
// on the `operands` if it has any, where a NULL leaves one as it is; else `value` itself.
typedef struct Formula {
  Value value; // always gives the type
  const Poly *index;
  LIST(const struct Formula *) operands;
} Formula;

typedef struct {
  Value load;
  const Formula *formula;
} Recomputation;

typedef struct {
  const Tape *tape;
  LIST(Recomputation) loads;
} RecomputePlan;
void plan_recompute(Planner *planner);

// Mallocs of one block that can all be made where the first is, once `hoisted` has moved there in order.
typedef struct {
  ValueList allocations, hoisted;
} AllocationGroup;
typedef LIST(AllocationGroup) GroupList;
GroupList group_allocations(Facts *facts, const Map *chosen);

// A copy after which the allocation that it reads is dead.
typedef struct {
  Value copy;
  bool leaks; // nothing frees that allocation
} Growth;

typedef struct {
  const Tape *tape;
  int bytes;        // of its buffer; 0 if it gets none
  bool is_sliced;   // each allocation takes a new part of the buffer, as several are in use at once
  ValueList takers; // the mallocs that may give way to the buffer
  LIST(Growth) growths;
} StackTape;

// One plan serves all tapes, since a group has members of several.
typedef struct {
  LIST(StackTape *) tapes;
  Map owners; // from each taker of a tape that has a buffer, to its StackTape
  GroupList groups;
} StackPlan;
void plan_stack_tapes(Planner *planner);

// `frees` are all those that the groups' allocations can reach, and no other allocation reaches them.
typedef struct {
  GroupList groups;
  ValueList frees;
} PoolPlan;
void plan_tape_pools(Planner *planner);

#endif
