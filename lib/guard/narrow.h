// Keeps the guard's arithmetic narrow. It passes only if all of its tests do, so each may take the others for
// granted.
#ifndef SHADOWOPT_GUARD_NARROW_H
#define SHADOWOPT_GUARD_NARROW_H

#include "index/facts.h"

// Conditions that together imply the given ones. Where some bound a 64-bit input, the others have an atom
// with that range in its place. A divisor may then be below its range, in a launch that fails.
ConditionList narrow_conditions(Facts *facts, const ConditionList *conditions);

#endif
