// Code by which the threads of a block work together, at a place that all of them reach.
#ifndef SHADOWOPT_REWRITE_BLOCK_H
#define SHADOWOPT_REWRITE_BLOCK_H

#include "rewrite/warp.h"

// A thread's place in its block. Warps are made of consecutive `index`es.
typedef struct {
  Value index, size, warp, warps;
} BlockPosition;
BlockPosition build_block_position(Builder *b);
// All the lanes that the warp has.
Warp build_whole_warp(Builder *b, const BlockPosition *position);
void build_block_barrier(Builder *b);
// A barrier that also tells whether an i1 is true in every thread.
Value build_block_all(Builder *b, Value condition);
// The block as rows of blockDim.x threads.
typedef struct {
  Value row, rows;
} BlockRows;
BlockRows build_block_rows(Builder *b);
// Combines `count` elements of a scratch array: `first`, and then every `step`-th.
Value build_scratch_total(Builder *b, Operation operation, Value array, Value count, Value first, Value step);

// An array in shared memory, and the address of its element row * row_length + column.
Value new_scratch(Builder *b, Type type, int count);
Value build_element(Builder *b, Value array, Value row, Value row_length, Value column);

// A variable that carries a value to a meeting place. It holds the constant `initial` in a thread that has
// not set it since the kernel began or since build_take.
Value new_saved_value(Builder *b, Value initial);
Value build_take(Builder *b, Value variable, Value initial);
// Removes the update and leaves the builder at `place`. Returns the update's operand there: the identity in a
// thread that did not run it.
Value carry_operand(Editor *editor, const Access *update, Value place);

#endif
