// Lanes with one key add to their leader's slot, which the leader zeroes and reads with no barrier. That
// works only while the warp stays in step, so nothing may move, whatever the options.
// RUN: %device -O3 -S -emit-llvm -I%source/test/Inputs %s -o %t.ll
// RUN: %shadowopt %t.ll --no-leave-tuned -o %t.out.ll --report=table | FileCheck %s
#include "kernels.cuh"

template <bool WAITS> DEVICE void add_by_key(const int *keys, const float *x, float *d) {
  __shared__ float sums[1024];
  int key = keys[flat_id()], leader = __builtin_ctz(__nvvm_match_any_sync_i32(-1, key));
  float *sum = &sums[threadIdx.x / 32 * 32 + leader];
  bool leads = leader == threadIdx.x % 32;
  for (int k = 0; k < 2; k++) {
    if (leads) *sum = 0;
    if (WAITS) __syncthreads();
    atomicAdd(sum, x[2 * flat_id() + k]);
    if (WAITS) __syncthreads();
    if (leads) atomicAdd(&d[2 * key + k], *sum);
  }
}

// CHECK-LABEL: kernel in_step: 0 of
// CHECK-NOT: applied
// CHECK: missed{{ +}}lockstep
// CHECK-NOT: applied
KERNEL in_step(const int *keys, const float *x, float *d) { add_by_key<false>(keys, x, d); }

// CHECK-LABEL: kernel with_barriers:
// CHECK-NOT: lockstep
KERNEL with_barriers(const int *keys, const float *x, float *d) { add_by_key<true>(keys, x, d); }
