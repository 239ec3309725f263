// The stages that remove the work that a gradient does not need, and the warning of updates that collide.
#ifndef SHADOWOPT_PLAN_ACTIVITY_H
#define SHADOWOPT_PLAN_ACTIVITY_H

#include "plan/planner.h"

// `inst` goes. Its users, if it has any that matter, get `by`.
typedef struct {
  Value inst, by;
} DropPlan;
void plan_zero_addends(Planner *planner);
void plan_unread(Planner *planner);
void plan_unwanted(Planner *planner);

// The details are the accumulation.
void plan_skip_zero(Planner *planner);

// Decides nothing.
void plan_collisions(Planner *planner);

#endif
