// Whether accesses can change places.
#ifndef SHADOWOPT_MEMORY_MOTION_H
#define SHADOWOPT_MEMORY_MOTION_H

#include "memory/access.h"

// Whether the result is the same whichever of the two runs first, for any executions of them.
Proof always_commute(Facts *facts, Access *a, Access *b);
// The same, for executions that no back edge of a loop around both separates.
Proof commute(Facts *facts, Access *a, Access *b);
// `access` against each of `others` but itself.
Proof commutes_with_all(Facts *facts, Access *access, const AccessList *others, bool always);

// The accesses on any path from just after one instruction to just before another. Both are in one loop,
// and the first dominates the second or the second surely follows it. Returns
// false if they are more than is worth looking at.
bool find_between(Facts *facts, Value from, Value to, AccessList *between);
// That the access may wait until just before `place`.
Proof can_sink_to(Facts *facts, Access *access, Value place);
AccessList accesses_in(Facts *facts, const Loop *loop);
// Whether a thread could tell that another carried out its update of a shared slot, with no barrier between
// the two: by a fence, an ordered access or a call, or by an atomic of another kind on the slot.
bool is_order_observable(Facts *facts, const Access *update);

#endif
