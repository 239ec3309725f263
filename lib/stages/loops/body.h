// Questions about a loop's instructions.
#ifndef SHADOWOPT_STAGES_LOOPS_BODY_H
#define SHADOWOPT_STAGES_LOOPS_BODY_H

#include "index/facts.h"

int block_size(Facts *facts, const Node *node);
int loop_size(Facts *facts, const Loop *loop);
// Whether none of its instructions involves other threads or unseen code.
bool can_copy_block(Facts *facts, const Node *node);
// Whether copies of its trips mean the same: it has at most `most` instructions, none of them involves other
// threads or unseen code, and none leads to a trap.
bool can_copy_loop(Facts *facts, const Loop *loop, int most);

#endif
