// The guard may repeat a load only once it knows that the index does not wrap.
// RUN: %{compile} && %{check} --options always-plain | FileCheck %s
// CHECK: guard: failed
// CHECK: atomics: 32 before, 16 after
// LAUNCH: {"kernel": "k", "grid": 2, "block": 8, "exact": true, "launches": [
// LAUNCH:   {"args": [{"name": "pitches", "type": "i32", "count": 256, "fill": "sorted:256"},
// LAUNCH:             {"name": "d", "type": "f32", "count": 4096, "fill": "whole"},
// LAUNCH:             {"name": "high", "type": "u8", "value": 200}]},
// LAUNCH:   {"args": ["pitches", "d", {"name": "low", "type": "u8", "value": 100}]}]}
#include "Inputs/prelude.cuh"

KERNEL k(const int *pitches, float *d, unsigned char level) { add(&d[INDEX * pitches[level]], 1); }
