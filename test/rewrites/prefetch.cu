// A loop that sums across the warp loads each batch while it finishes the one before.
// RUN: %kernels %s %t --switch prefetch
#include "kernels.cuh"

// EXPECT: prefetch
// LAUNCH: block=64 trips=16
// LAUNCH: block=64 trips=53
KERNEL all_pairs(const float *__restrict__ x, float *d, int n, int trips) {
  int i = global_x();
  if (i >= n) return;
  float own = x[i];
  for (int j = 0; j < trips; j++) add(&d[j], own * x[j]);
}

// Each trip reads what the one before has added.
// EXPECT: !prefetch
// LAUNCH: grid=1 block=1 trips=40
KERNEL recurrence(float *d, int trips) {
  for (int j = 0; j < trips; j++) add(&d[j + 1], d[j] > 0 ? -1 : 1);
}

// In these launches d starts where x ends. A loop too short for a batch must not seem to reach past that.
// EXPECT: prefetch
// PASSES: n=128 trips=8 grid=4 d=x+1024
// PASSES: n=128 trips=16 grid=4 d=x+2048
KERNEL short_reverse_loop(const float *x, float *d, float *e, int trips, int n) {
  int i = global_x();
  if (i >= n) return;
  float seed = take(&e[i]);
  ROLLED for (int k = trips - 1; k >= 0; k--) add(&d[k], seed * x[i + k * n]);
}

// Nothing can overlap, so the guard has no cause to ask for the pitch's sign.
// EXPECT: prefetch
// PASSES: pitch=-12 trips=20
KERNEL backwards(const float *__restrict__ x, float *__restrict__ d, int pitch, int trips) {
  ROLLED for (int k = 0; k < trips; k++) add(&d[k], x[4000 + global_x() + k * pitch]);
}
