// Each step names the one before it twice, so the index as a tree has 2^40 leaves. The pass must still end.
// RUN: %{compile} && %{check} --options always-plain
// LAUNCH: {"kernel": "k", "grid": 2, "block": 8, "exact": true, "args": [
// LAUNCH:   {"name": "d", "type": "f32", "count": 256, "fill": "whole"},
// LAUNCH:   {"name": "n", "type": "i32", "value": 3}]}
#include "Inputs/prelude.cuh"

KERNEL k(float *d, int n) {
  unsigned x = INDEX;
#pragma unroll
  for (int step = 0; step < 40; step++) x = (x + x / 3 + THREAD) / 2;
  ROLLED for (int t = 0; t < n; t++) add(&d[x + t], 1);
}
