// Code by which the lanes of a warp work together. Every lane in `mask` must run it, with the same mask.
#ifndef SHADOWOPT_TARGET_WARP_H
#define SHADOWOPT_TARGET_WARP_H

#include "target/thread.h"

typedef struct {
  Builder *b;
  Value mask, lane;
} Warp;

Value build_lane(Builder *b);
// The lanes that happen to be running together.
Warp build_active_warp(Builder *b);
// The same, for use beyond a loop or a call in which they may fall in with lanes that have another mask.
Warp build_lasting_warp(Builder *b);

// `mode` is "idx", "up", "down" or "bfly". The value may be of any size.
Value build_shuffle(const Warp *warp, const char *mode, Value value, Value selector);
// Orders the lanes' accesses, which shuffles do not. A lane that carries out an update for another needs one
// on each side, as that other may have written the slot before and may read it afterwards.
void build_warp_barrier(const Warp *warp);
Value build_ballot(const Warp *warp, Value condition);
// The lanes whose key, an i32 or an i64, equals this lane's.
Value build_peers(const Warp *warp, Value key);
// Whether all lanes have the same i64.
Value build_all_equal(const Warp *warp, Value key);

#endif
