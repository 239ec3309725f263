// Lanes whose addresses turn out equal share one atomic.
// RUN: %kernels %s %t --switch match --options no-table
// RUN: %shadowopt %t.ll --no-reassociate -o - | not grep -E 'nvvm.(shfl|match)'
// RUN: %shadowopt %t.ll --arch=sm_60 -o - | not grep -E 'nvvm.(shfl|match)'
#include "kernels.cuh"

// EXPECT: match
// LAUNCH: grid=2 block=64 keys=sorted:16 atomics=8
// LAUNCH: keys=sorted:100
// LAUNCH: keys=sorted:256
// LAUNCH: keys=3,3,4,3,3
KERNEL gather(const int *keys, const float *x, float *d) { add(&d[keys[flat_id() % 256]], x[flat_id()]); }

// EXPECT: match
// LAUNCH: keys=sorted:16 x=1,nan,-inf,2,nan
// LAUNCH: x=zero d=null atomics=0
KERNEL idle_lanes(const int *keys, const float *x, float *d) {
  float value = x[flat_id()];
  if (value > 0) add(&d[keys[in_block()]], value);
}

// EXPECT: match
// LAUNCH: grid=1 block=64 width=16 atomics=4
KERNEL quotient(const float *x, float *d, int width) { add(&d[flat_id() / width], x[flat_id()]); }

// EXPECT: match
// LAUNCH: grid=1 block=64 width=4 atomics=8
KERNEL remainder(const float *x, float *d, int width) { add(&d[flat_id() % width], x[flat_id()]); }

// EXPECT: match
// LAUNCH: keys=sorted:16
KERNEL interpolation(const int *keys, const double *x_f64, double *d_f64) {
  int key = keys[in_block()];
  double value = x_f64[flat_id()];
  add(&d_f64[key], value);
  add(&d_f64[key + 1], 2 * value);
}

// Equal indices are not equal addresses.
// LAUNCH: keys=sorted:4
KERNEL two_buffers(const int *keys, const float *x, float *d, float *e) {
  add((x[flat_id()] > 0 ? d : e) + keys[in_block()], 1);
}

// EXPECT: !match
KERNEL all_different(const float *x, float *d) { add(&d[flat_id()], x[flat_id()]); }

// Overlapping windows share slots, but no two threads run one update on the same slot.
// EXPECT: !match
KERNEL windows(const float *__restrict__ x, float *d) {
  int i = global_x(), corner = i / 8 * 40 + i % 8 * 2;
  for (int k = 0; k < 3; k++) add(&d[corner + k], x[3 * i + k]);
}

// Records are also combined where the guard fails: 3 blocks of 32 threads would make 384 atomics.
// EXPECT: match
// PASSES: block=32 n=96 keys=sorted:1 atomics=12
// FAILS: block=32 n=96 keys=sorted:1 e=d+4 width=9 atomics=12
KERNEL records(const int *__restrict__ keys, float *d, float *e, unsigned width, int n) {
  int i = global_x();
  if (i >= n) return;
  unsigned key = keys[i] % width;
  for (int k = 0; k < 4; k++) add(&d[4 * key + k], (float)(i + k));
  e[i] = 0;
}
