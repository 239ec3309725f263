// The planners of the stages that restructure loops, and the details of their decisions.
#ifndef SHADOWOPT_PLAN_LOOPS_H
#define SHADOWOPT_PLAN_LOOPS_H

#include "plan/planner.h"

// One slot lives in a register while the loop runs.
typedef struct {
  const Loop *loop;
  Value entry; // the preheader's jump
  AccessList members;
  bool holds_value; // the slot's own value; otherwise just the sum of the loop's operands
  bool is_certain;  // some member runs on every trip
} PromotePlan;
void plan_promote(Planner *planner);

typedef struct {
  const Loop *loop;
  Value entry;
} PeelPlan;
void plan_peel(Planner *planner);

// An integer or pointer operand, as a polynomial.
typedef struct {
  Value user;
  int operand;
  const Poly *poly;
} Leaf;
typedef LIST(Leaf) LeafList;

typedef struct {
  Value branch;
  Block target;
} Route;

// The remainder loop runs all the trips, and the routes lead through it alone.
typedef struct {
  const Loop *loop;
  const Atom *counter;
  const Poly *last;
  LeafList leaves;
  LIST(Route) routes;
  NodeList path;
  ValueList twins; // pairs: an access of the remainder, and one of the unrolled loop that it takes over
} RerollPlan;
void plan_reroll(Planner *planner);

// The second loop's trips run in reverse order, each at the end of one of the first loop's.
typedef struct {
  const Loop *first, *second;
  Value first_entry, second_entry;
  ValueList early;           // what the second loop needs of the code between the two
  LeafList leaves;           // of the second loop, in terms of the first loop's counter
  LIST(const Atom *) copied; // the atoms of `leaves` that stand for instructions which are copied
  ValueList unneeded;        // what the second loop uses only to count its trips
} FusePlan;
void plan_fuse(Planner *planner);

// Each trip loads what the next one will use.
typedef struct {
  const Access *load;
  Value entry, latch;
  const Poly *first, *stride; // its address on the first trip, and the bytes from one trip's to the next
  const Poly *trips_left;
} PrefetchPlan;
void plan_prefetch(Planner *planner);

// An access whose address moves by `stride` on each trip.
typedef struct {
  const Access *access;
  const Poly *stride;
  bool is_tested; // whether its lowest address in the first batch is aligned picks one of two batch loops
  int skew;       // bytes from the address of the stream that is tested for it; -1 if there is none
} Stream;

typedef struct {
  const Loop *loop;
  Value entry;
  const Atom *counter;
  const Poly *last;
  int trips; // in a batch; a power of two
  bool rest_comes_first;
  LIST(Stream) streams;
} BatchPlan;
void plan_batch(Planner *planner);

#endif
