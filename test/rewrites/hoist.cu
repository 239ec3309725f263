// Loads go ahead of the stores before them, where the guard shows that they are apart.
// RUN: %kernels %s %t --switch hoist
#include "kernels.cuh"

// EXPECT: hoist
// PASSES:
// FAILS: e=d
// FAILS: x=d
KERNEL two_seeds(float *d, float *e, const float *x, float *out) {
  int i = flat_id();
  float first = take(&d[i]), second = take(&e[i]);
  add(&out[i], (first + second) * x[i]);
}

// EXPECT: hoist
KERNEL one_buffer(float *d, float *out) {
  int i = flat_id();
  __builtin_assume(i >= 0 && i < 1000);
  add(&out[i], take(&d[i]) + take(&d[i + 1000]));
}

// EXPECT: !hoist
KERNEL may_be_the_same_slot(const int *keys, float *d) {
  float *row = d + 8 * flat_id();
  int key = keys[flat_id()];
  float first = take(row);
  add(row + 1, first + row[key]);
}

// EXPECT: !hoist
KERNEL behind_a_fence(float *d, const float *x, float *out) {
  float seed = take(&d[flat_id()]);
  __nvvm_membar_gl();
  add(&out[flat_id()], seed * x[flat_id()]);
}
