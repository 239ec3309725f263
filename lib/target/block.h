// Code by which the threads of a block work together, at a place that all of them reach.
#ifndef SHADOWOPT_TARGET_BLOCK_H
#define SHADOWOPT_TARGET_BLOCK_H

#include "target/warp.h"

// A thread's place in its block. Warps are made of consecutive `index`es.
typedef struct {
  Value index, size, warp, warps;
} BlockPosition;
BlockPosition build_block_position(Builder *b);
// All the lanes that the warp has.
Warp build_whole_warp(Builder *b, const BlockPosition *position);
void build_block_barrier(Builder *b);
// A barrier between uses of scratch. See ORDERS_SCRATCH.
void build_scratch_barrier(Builder *b, bool lets_updates_pass);
// A barrier that also tells whether an i1 is true in every thread.
Value build_block_all(Builder *b, Value condition);
// The block as rows of blockDim.x threads.
typedef struct {
  Value row, rows;
} BlockRows;
BlockRows build_block_rows(Builder *b);

enum { SCRATCH_ALIGNMENT = 16 };
// An array in shared memory, and the address of its element row * row_length + column.
Value new_scratch(Builder *b, Type type, int count);
Value build_element(Builder *b, Value array, Value row, Value row_length, Value column);
// The largest power of two that each thread can have of `entries`, a power of two no less than the block.
Value build_entries_per_thread(Builder *b, int entries);

#endif
