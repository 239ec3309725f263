// Combines the values of several threads: lanes by shuffles, and warps or rows through shared memory.
#ifndef SHADOWOPT_STAGES_REDUCE_COMBINE_H
#define SHADOWOPT_STAGES_REDUCE_COMBINE_H

#include "stage/editor.h"
#include "target/block.h"

// For a full warp: lane l of each aligned group of `width` lanes gets values[l] combined over the group, if l
// is below `count`. That takes about `count` shuffles, not five for each value. It overwrites `values`.
Value build_transposed_sum(const Warp *warp, Operation operation, Value *values, int count, int width);

// Combines each variable over each set of peers, into the set's lowest lane. A lane may be left out of its
// own `peers`. Returns whether this lane is that.
Value build_peer_sums(const Warp *warp, Operation operation, Value peers, const Value *variables, int count);
// The same in five steps and no loop, for sets that are expected to be large. ptxas checks a computed mask
// once in each block.
Value build_crowd_sums(const Warp *warp, Operation operation, Value peers, const Value *variables, int count);

// Combines `count` elements of a scratch array: `first`, and then every `step`-th.
Value build_scratch_total(Builder *b, Operation operation, Value array, Value count, Value first, Value step);

#endif
