// Lanes whose addresses turn out equal share one atomic.
// RUN: %kernels %s %t --switch match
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
