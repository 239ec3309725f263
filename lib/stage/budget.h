// Shares out the steps that a kernel's analyses may take, so that compile time is linear in its size and no
// stage leaves the later ones with nothing.
#ifndef SHADOWOPT_STAGE_BUDGET_H
#define SHADOWOPT_STAGE_BUDGET_H

#include "index/facts.h"

// Zero-initialise for a new kernel.
typedef struct {
  int64_t drawn;   // from the reserve that all stages share
  int64_t allowed; // to the stage that is running, beyond its share of the reserve
  int64_t granted; // both together
} Budget;

// Before the facts are found, which are what every stage needs most.
void grant_survey(Algebra *algebra, Value function);
void grant_stage(Budget *budget, Facts *facts);
// Returns whether the stage ran out.
bool settle_stage(Budget *budget, const Facts *facts);

#endif
