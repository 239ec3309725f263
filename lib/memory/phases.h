// Barrier phases. Each access gets a set of the barriers that can be the last one before it, with a bit for
// the kernel's start. Two threads of a block can be at two accesses at once only if those sets meet.
//
// Courses are finer. Where the whole block goes one of two ways after a barrier, each way has its own bit.
#ifndef SHADOWOPT_MEMORY_PHASES_H
#define SHADOWOPT_MEMORY_PHASES_H

#include "memory/access.h"

// Also sets `barriers_are_uniform`: every barrier is __syncthreads(), reached by all of a block or none of
// it, and no thread can end inside a call. Where that fails, everything is one phase.
void find_phases(Facts *facts);
// Whether two threads of a block that are at these accesses in one phase are on the same trip of every loop.
bool in_step(Facts *facts, const Access *a, const Access *b);
// Whether each thread of the block has made all of `earlier` before any makes `later`, as a barrier lies
// between. `after` is nodes_after of `later`.
bool is_over_before(const Facts *facts, const Access *earlier, const Access *later, const bool *after);

#endif
