// Whether accesses can touch the same memory, and whether a slot belongs to one thread.
#ifndef SHADOWOPT_MEMORY_OWNERSHIP_H
#define SHADOWOPT_MEMORY_OWNERSHIP_H

#include "memory/access.h"

// No two executions of them, by any threads at any time, touch the same byte.
Proof always_apart(Facts *facts, Access *a, Access *b);
// No two different threads touch the same byte through them without a barrier in between.
Proof threads_apart(Facts *facts, Access *a, Access *b);
// One thread's executions of them, on one trip of the loop that holds both, touch different bytes.
Proof apart_in_thread(Facts *facts, Access *a, Access *b);
// That the guard can bound the offsets from the access's base.
Proof has_footprint(Facts *facts, Access *access);
// They lie in different allocations, whatever the launch.
bool in_different_objects(Facts *facts, const Access *a, const Access *b);

#endif
