// One question serves all the accesses of a buffer that has many.
// RUN: %kernels %s %t --options always-plain
#include "kernels.cuh"

#define PLANES _Pragma("unroll") for (int k = 0; k < 40; k++)

// EXPECT: plain
// PASSES: atomics=0
KERNEL planes(float *d, int n) {
  int i = global_x();
  if (i >= n) return;
  PLANES add(&d[k * n + i], k + 1);
}

// One update of them all reaches the next thread's slot.
// EXPECT: !plain
KERNEL one_stray(float *d, int n) {
  int i = global_x();
  if (i >= n) return;
  PLANES add(&d[k * n + i], k + 1);
  add(&d[i + 1], 1);
  PLANES add(&d[k * n + i + 1], k + 1);
}

// The bound holds for only some of the updates, so the others may run on into the next plane.
// LAUNCH: n=30
KERNEL partly_bounded(float *d, int n) {
  int i = global_x();
  if (i < n) PLANES add(&d[k * n + i], k + 1);
  add(&d[i], 1);
}
