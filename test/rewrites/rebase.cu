// Many planes of one buffer share one pointer.
// RUN: %kernels %s %t --switch rebase
#include "kernels.cuh"

template <int PLANES> DEVICE void move_planes(float *d, float *e, int n) {
  int i = global_x();
  if (i >= n) return;
#pragma unroll
  for (int k = 0; k < PLANES; k++) add(&e[k * n + i], take(&d[k * n + i]));
}

// EXPECT: rebase
// PASSES:
// PASSES: n=1
// FAILS: e=d
KERNEL many_planes(float *d, float *e, int n) { move_planes<19>(d, e, n); }

// EXPECT: !rebase
KERNEL two_planes(float *d, float *e, int n) { move_planes<2>(d, e, n); }
