// For the steps in which every thread of a block passes its operands through scratch, as many in each round
// as fit.
#ifndef SHADOWOPT_STAGES_REDUCE_ROUNDS_H
#define SHADOWOPT_STAGES_REDUCE_ROUNDS_H

#include "stages/reduce/block_plan.h"

// The bytes of scratch, a power of two: enough for a block's worth of one operand, and for more of the
// `operands` within `most`. 0 if the kernel has no room.
int room_for_rounds(const Facts *facts, int operand_bytes, int operands, int most);
// Whether each thread's own data decide if it runs the node. Few may do, and all would pay for the rounds.
bool is_chosen_by_data(Facts *facts, const Node *node);

#endif
