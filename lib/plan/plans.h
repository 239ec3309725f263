// The planners of the stages that change single accesses, and the details of their decisions.
#ifndef SHADOWOPT_PLAN_PLANS_H
#define SHADOWOPT_PLAN_PLANS_H

#include "plan/planner.h"

// For these the details are the instruction concerned.
void plan_cells(Planner *planner);
void plan_scopes(Planner *planner);

typedef struct {
  Value update;
  bool flushes_denormals;
} PlainPlan;
void plan_local(Planner *planner);
void plan_plain(Planner *planner);

// Two accesses to one slot become at most one.
typedef struct {
  enum { REUSE_VALUE, ADD_TO_STORE, ADD_TO_UPDATE, DROP_EARLIER, DROP_LATER } action;
  Value earlier, later;
} ForwardPlan;
void plan_forward(Planner *planner);

// Instructions move up, in order: mostly a load, after what computes its address.
typedef struct {
  ValueList moved;
  Value before;
} HoistPlan;
void plan_join(Planner *planner);
void plan_early_loads(Planner *planner);
void plan_hoist(Planner *planner);

// The access's address is `own`, a pointer, plus the FIXED `offset`.
typedef struct {
  Value inst;
  const Poly *own, *offset;
  bool is_computed_afresh; // a load has the same address, which is not to stay in registers until here
} RebasePlan;
void plan_rebase(Planner *planner);

typedef struct {
  Value load, zeroing;
} SeedPlan;
void plan_seeds(Planner *planner);

// Adjacent accesses, by rising address, become wider ones at `place`, which is one of them.
typedef struct {
  ValueList members;
  Value place;
  int place_offset; // from the first member
  int width;        // in bytes
  bool pairs_lanes; // for updates: two lanes trade halves, so that each atomic fills a whole sector
  unsigned phases;  // for updates: bit k is set if the first address is likely k elements past a multiple of
                    // `width`
} VectorPlan;
void plan_vector_loads(Planner *planner);
void plan_vector_stores(Planner *planner);
void plan_vector_updates(Planner *planner);

// `inst` is a division or a square root. If `radicand` is set, the divisor is `factor` times its root.
typedef struct {
  Value inst, radicand;
  double factor;
} ApproximationPlan;
void plan_approximations(Planner *planner);

#endif
