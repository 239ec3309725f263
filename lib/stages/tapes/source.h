// Whether what a tape's values were computed from can be loaded again.
#ifndef SHADOWOPT_STAGES_TAPES_SOURCE_H
#define SHADOWOPT_STAGES_TAPES_SOURCE_H

#include "memory/access.h"

// No write of the kernel, by any thread at any time, reaches what the load reads.
Proof never_changes(Facts *facts, Access *source);

#endif
