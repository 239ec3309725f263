// Where, and with how much shared memory, the threads of a block can work together.
#ifndef SHADOWOPT_STAGES_REDUCE_BLOCK_PLAN_H
#define SHADOWOPT_STAGES_REDUCE_BLOCK_PLAN_H

#include "memory/access.h"
#include "target/block.h"

// Whether a barrier may be added at a place that block_meeting gives.
bool can_threads_wait(Facts *facts);
// The first barrier that surely follows the access on the same trip, or else the return. NULL if there is
// none.
Value block_meeting(Facts *facts, const Access *access);
// The bytes of shared memory that can be added without making any launch fail. Block sums gain the most for
// each, so they have the first claim, though they are planned late.
int room_for_block_sums(const Facts *facts);
// What that leaves for any other use, up to `most`.
int room_for_scratch(const Facts *facts, int most);
// The return that every thread reaches; NULL if there is none.
Value only_return(const Facts *facts);

#endif
