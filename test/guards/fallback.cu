// A launch that fails the guard keeps every sum that needs no test, and both sides share their scratch.
// RUN: %kernels %s %t --options fold-threads=32
// RUN: FileCheck %s < %t.out.ll
#include "kernels.cuh"

// 100 private atomics, and one for each block.
// EXPECT: plain block-sum guard
// PASSES: grid=2 block=64 atomics=1
// FAILS: grid=2 block=64 e=d+1 atomics=102
// FAILS: grid=2 block=32,2 atomics=132
KERNEL beside_a_private_slot(float *d, float *e, const float *x, int n) {
  int i = global_x();
  if (i >= n) return;
  float v = x[i];
  add(d + i, v);
  add(e, v);
}

// Where the slot lies among what the loop reads, its sum cannot wait for the end; but each warp still sums.
// EXPECT: promote block-sum guard
// PASSES: grid=1 block=64 trips=4 atomics=1
// FAILS: grid=1 block=64 trips=4 d=x+64 atomics=8
KERNEL beside_a_load(float *d, const float *x, int trips) {
  ROLLED for (int t = 0; t < trips; t++) add(d, x[t * 128 + threadIdx.x]);
}

// EXPECT: swap-loops plain guard
// FAILS: grid=1 block=64 e=d+1 atomics=66
KERNEL swap_loop(float *d, float *e, const float *x) {
  int i = global_x();
  float v = x[i];
  add(d + i, v);
  int *slot = (int *)e, seen = __atomic_load_n(slot, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(slot, &seen,
                                      __builtin_bit_cast(int, __builtin_bit_cast(float, seen) + v), false,
                                      __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
}

// Without its test the private index may wrap, but that makes it no key worth comparing.
// CHECK-LABEL: @beside_a_private_slot(
// CHECK-NOT: match.any.sync.i64
// CHECK: [[SCRATCH:@shadowopt_scratch[.0-9]*]]
// CHECK: shadowopt.fast:
// CHECK: [[SCRATCH]],
// CHECK-LABEL: @beside_a_load(
