// A slot that a thread also writes plainly is its own, unless something orders memory between the two.
// RUN: %kernels %s %t --options always-plain
#include "kernels.cuh"

// A key for each thread, which the prover cannot see through.
DEVICE int listed(const int *keys) { return 8 * flat_id() + keys[flat_id()]; }

// EXPECT: forward
// LAUNCH: atomics=0
KERNEL through_a_list(const int *keys, float *d) {
  float *slot = &d[listed(keys)];
  add(slot, 3 * take(slot));
}

// Another thread's atomic through the other buffer would race with the store as well.
// EXPECT: plain
// LAUNCH: e=d+30000
KERNEL under_a_condition(const int *keys, const float *x, float *d, float *e) {
  float *slot = &d[listed(keys)], seed = take(slot);
  add(&e[keys[0]], 1);
  if (x[flat_id()] > 0) add(slot, seed);
}

// Only some threads store, and the others share their slots.
// EXPECT: !plain !forward
// LAUNCH:
KERNEL stored_by_some(const int *keys, float *d) {
  int i = flat_id(), key = keys[i];
  float *slot = &d[key < 4 ? key : 8 + i];
  if (key >= 4) *slot = 1;
  add(slot, 2);
}

// EXPECT: !plain !forward
// ALWAYS: grid=1
// LAUNCH:
KERNEL barrier_between(const int *keys, float *d) {
  int i = in_block();
  d[8 * i + keys[i]] = 1;
  __syncthreads();
  add(&d[8 * i + keys[i]], 2);
  add(&d[keys[0]], 3);
}

// The slot is the same in every thread, and they take turns at the store alone.
// EXPECT: !plain !forward
// ALWAYS: grid=1 block=8 keys=zero
// LAUNCH:
KERNEL stored_on_another_trip(const int *keys, float *d) {
  float *slot = &d[keys[threadIdx.x]];
  ROLLED for (int turn = 0; turn < 10; turn++) {
    if (turn == threadIdx.x) *slot = 1;
    __syncthreads();
    if (turn == 9) add(slot, 2);
  }
}

// The store covers only half of what is updated.
// EXPECT: !plain
// ALWAYS: d_f64=zero
KERNEL half_stored(const int *keys, double *d_f64) {
  double *slot = &d_f64[listed(keys)];
  *(float *)slot = 0;
  add(slot, 2);
}
