// Instructions of a single thread that are particular to NVPTX.
#ifndef SHADOWOPT_TARGET_THREAD_H
#define SHADOWOPT_TARGET_THREAD_H

#include "ir/build.h"
#include "target/nvvm.h"

Value build_register(Builder *b, int special);
// The same, marked ADDED_BY_REWRITE.
Value build_register_of_own(Builder *b, int special);
// The threads of the grid, as an i64.
Value build_launch_size(Builder *b);
// An i32 zero that waits for the i32 `word`, and that no compiler sees through.
Value build_hidden_zero(Builder *b, Value word);
// Asks the L2 cache for a line. The address need not be valid, but an unmapped one is very slow.
void build_prefetch(Builder *b, Value pointer);

#endif
