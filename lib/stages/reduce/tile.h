// Tiles: static shared arrays whose addresses are linear in the thread's ids.
#ifndef SHADOWOPT_STAGES_REDUCE_TILE_H
#define SHADOWOPT_STAGES_REDUCE_TILE_H

#include "memory/access.h"

// A one-dimensional block may be folded into rows: x is then threadIdx.x % fold, and y is threadIdx.x / fold.
// 0 if the kernel's tiles are not indexed so.
int find_fold(const Facts *facts);

// In bytes: the tile's start, plus `offset`, plus each id times its stride. No stride is negative.
typedef struct {
  Value tile; // NULL if the address has no such form
  int64_t strides[AXES], offset;
} TileAddress;
TileAddress tile_address(const Access *access, int fold);
bool differ_by_constant(const TileAddress *a, const TileAddress *b);

// The block that the kernel's tiles are made for, and the proof that the launch has it. An axis has a size
// if the kernel promises one, never asks for its id, or has every thread store to its own place in a row
// that is then read whole: a smaller block would read what nobody wrote, and a larger one overrun the row.
typedef struct {
  int fold, sizes[AXES];
  Proof proof;
} BlockShape;
BlockShape implied_block_shape(Facts *facts, int fold);
// blockDim along an axis, before any folding.
int launched_size(const BlockShape *shape, int axis);

// Whether the access zeroes the start of a tile for the whole block: all threads come to the branch before
// it, the first is among those that take it, and nothing else touches the tile between the same barriers.
// Any thread may then do any part of it, at `zeroing_place`.
bool is_zeroing_for_block(Facts *facts, const Access *access);
static inline Value zeroing_place(const Access *zeroing) { return terminator_of(zeroing->node->dominator); }

#endif
