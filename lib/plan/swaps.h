// The stages that bring accumulations written in other ways into the form of scalar atomics, and back.
#ifndef SHADOWOPT_PLAN_SWAPS_H
#define SHADOWOPT_PLAN_SWAPS_H

#include "analysis/swap_loop.h"
#include "plan/planner.h"

typedef struct {
  SwapLoop loop;
  bool is_whole; // its fields must change together
} SwapPlan;
void plan_swap_loops(Planner *planner);

typedef struct {
  Value update;
  bool is_whole;
} SplitPlan;
void plan_split_vectors(Planner *planner);

// For these the details are the atomic concerned.
void plan_subtractions(Planner *planner);
void plan_lowering(Planner *planner);

#endif
