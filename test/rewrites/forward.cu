// Accesses to one slot merge, unless something between them may touch it.
// RUN: %kernels %s %t --switch forward --options no-plain,no-table
#include "kernels.cuh"

// Ownership does not matter to this.
// EXPECT: forward
// LAUNCH: keys=sorted:256 atomics=120
KERNEL two_updates(const int *keys, const float *x, float *d) {
  float *slot = &d[keys[global_x()]], first = x[0], second = x[1];
  add(slot, first);
  add(slot, second);
}

// Enzyme's code for y[i] *= 2.
// EXPECT: forward
// PASSES: atomics=0
KERNEL added_back(float *d) {
  float *slot = &d[flat_id()];
  add(slot, 2 * take(slot));
}

// EXPECT: forward
// PASSES: atomics=120
// FAILS: e=d
KERNEL other_buffer_between(float *d, float *e, float *out) {
  int i = flat_id();
  add(&d[i], 1);
  out[i] = e[i];
  add(&d[i], 2);
}

// EXPECT: forward
// PASSES:
// FAILS: e=d
KERNEL seed_read_twice(float *d, float *e, float *out) {
  int i = flat_id();
  float first = take(&d[i]);
  add(&e[i], first);
  out[i] = d[i];
}

// EXPECT: !forward
KERNEL read_between(float *d, float *out) {
  int i = flat_id();
  add(&d[i], 1);
  out[i] = d[i];
  add(&d[i], 2);
}

// EXPECT: !forward
KERNEL barrier_between(float *d, float *out) {
  add(&d[flat_id()], 1);
  __syncthreads();
  out[flat_id()] = d[flat_id() - in_block()];
  __syncthreads();
  add(&d[flat_id()], 2);
}

// EXPECT: !forward
KERNEL fence_between(float *d) {
  add(&d[flat_id()], 1);
  __nvvm_membar_gl();
  add(&d[flat_id()], 2);
}

// Not every thread reaches the second update.
// EXPECT: !forward
KERNEL exit_between(const float *__restrict__ x, float *d) {
  add(&d[flat_id()], 1);
  if (x[flat_id()] > 0) return;
  add(&d[flat_id()], 2);
}
