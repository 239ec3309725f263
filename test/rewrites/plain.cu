// The cost model: a private slot is made plain only where that is faster.
// RUN: %kernels %s %t --switch plain
// RUN: FileCheck %s < %t.txt
// RUN: %kernels %s %t --options always-plain --case FORCED
#include "kernels.cuh"

// CHECK: far_apart: d missed cost: stays atomic, and contention is unlikely: {{.*}}far apart
// EXPECT: cost !plain !guard
// FORCED-PASSES: atomics=0
KERNEL far_apart(float *d) { add(&d[64 * global_x()], 1); }

// EXPECT: plain
// PASSES: atomics=0
// FAILS: block=8,4
KERNEL halves(const _Float16 *x_f16, _Float16 *d_f16) { add(&d_f16[global_x()], x_f16[global_x()]); }

// EXPECT: plain
// ALWAYS: grid=1
KERNEL shared_tile(const float *x, float *out) {
  __shared__ float tile[128];
  tile[in_block()] = 1;
  __syncthreads();
  add(&tile[block_size() - 1 - in_block()], x[in_block()]);
  __syncthreads();
  out[in_block()] = tile[in_block()];
}

// EXPECT: plain block-sum
// PASSES: atomics=3
// FAILS: e=d+7
KERNEL beside_a_shared_slot(const float *x, float *d, float *e) {
  float value = x[global_x()];
  add(&d[global_x()], value);
  add(e, value);
}
