// The sum goes to a __device__ array, which no launch file names. The inner loop leaves from its middle.
// RUN: %{compile} && %{check}
// RUN: sed 's/float 1.000000e+00 /float 2.000000e+00 /' %t.ll > %t.doubled.ll
// RUN: not %shadowopt check %t.ll --against %t.doubled.ll --launch %t.json | FileCheck %s
// CHECK: difference: @d_w[0] is 96 before and 192 after
// LAUNCH: {"kernel": "k", "grid": 1, "block": 32, "exact": true, "args": [
// LAUNCH:   {"name": "ends_row", "type": "i32", "values": [0, 0, 1, 0, 1, 0, 0, 0]},
// LAUNCH:   {"name": "mark", "type": "f32", "count": 32, "fill": "zero"},
// LAUNCH:   {"name": "n", "type": "i32", "value": 8}]}
#include "Inputs/prelude.cuh"

__attribute__((device)) float d_w[8];

KERNEL k(const int *__restrict__ ends_row, float *__restrict__ mark, int n) {
  for (int t = 0, row = 0;; row++) {
    for (int column = 0;; column++) {
      if (ends_row[t] >= 0) add(&d_w[column], 1.0f);
      if (ends_row[t++] > 0) break;
      if (t >= n) return;
    }
    mark[INDEX] = row;
  }
}
