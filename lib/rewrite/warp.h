// Code by which the lanes of a warp work together. Every lane in `mask` must run it, with the same mask.
#ifndef SHADOWOPT_REWRITE_WARP_H
#define SHADOWOPT_REWRITE_WARP_H

#include "rewrite/editor.h"

typedef struct {
  Builder *b;
  Value mask, lane;
} Warp;

// The lanes that happen to be running together.
Warp build_active_warp(Builder *b);

// `mode` is "idx", "up", "down" or "bfly". The value may be of any size.
Value build_shuffle(const Warp *warp, const char *mode, Value value, Value selector);
// Orders the lanes' accesses, which shuffles do not. A lane that carries out an update for another needs one
// on each side, as that other may have written the slot before and may read it afterwards.
void build_warp_barrier(const Warp *warp);
Value build_ballot(const Warp *warp, Value condition);
// The lanes whose i64 key equals this lane's.
Value build_peers(const Warp *warp, Value key);

// For a full warp and a power of two `count`: lane l gets values[l % count] combined over its aligned group
// of `width` lanes. That takes about `count` shuffles, not five for each value. It overwrites `values`.
Value build_transposed_sum(const Warp *warp, Operation operation, Value *values, int count, int width);
// Combines each variable over each set of peers, into the set's lowest lane. Returns whether this lane is
// that.
Value build_peer_sums(const Warp *warp, Operation operation, Value peers, const Value *variables, int count);

#endif
