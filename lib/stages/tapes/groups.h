// Finds the mallocs that can be made together.
#ifndef SHADOWOPT_STAGES_TAPES_GROUPS_H
#define SHADOWOPT_STAGES_TAPES_GROUPS_H

#include "stages/tapes/tape.h"

// Mallocs of one block that can all be made where the first is, once `hoisted` has moved there in order.
typedef struct {
  ValueList allocations, hoisted;
} AllocationGroup;
typedef LIST(AllocationGroup) GroupList;
GroupList group_allocations(Facts *facts, const Map *chosen);

#endif
