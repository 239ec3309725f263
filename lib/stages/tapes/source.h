// Whether what a tape's values were computed from can be loaded again.
#ifndef SHADOWOPT_STAGES_TAPES_SOURCE_H
#define SHADOWOPT_STAGES_TAPES_SOURCE_H

#include "memory/access.h"

// No write of the kernel, by any thread at any time, reaches what the load reads.
Proof never_changes(Facts *facts, Access *source);
// The same, but the block may have filled a tile before a barrier that comes before the load.
Proof stays_as_loaded(Facts *facts, Access *source);

// Whether a second execution on the same operands gives the same, as long as what it loads does not change
// and its rounding is pinned.
bool gives_the_same_again(Facts *facts, Value inst);
// In instructions.
int cost_to_repeat(Value inst);

#endif
