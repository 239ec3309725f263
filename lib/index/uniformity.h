// Which values and branches are the same across the grid or across a block.
#ifndef SHADOWOPT_INDEX_UNIFORMITY_H
#define SHADOWOPT_INDEX_UNIFORMITY_H

#include "index/facts.h"

// Sets `varies` and `sources` of each instruction, `control` of each node, and `used_registers`.
void find_uniformity(Facts *facts);

// That the launch has only one value of an id. A kernel that never asks for the id most likely has, so the
// guard may test that; for any other kernel the proof fails.
Proof expect_one_id(Facts *facts, int id);

#endif
