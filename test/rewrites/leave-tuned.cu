// A kernel whose author has dealt with its contention stays as it is.
// RUN: %kernels %s %t
// RUN: %shadowopt %t.ll --report=table | FileCheck %s
// RUN: %shadowopt %t.ll --no-leave-tuned --report=table | FileCheck %s --check-prefix=OFF
// OFF: kernel with_remainder: {{[1-9]}} of
// OFF-NOT: missed{{ +}}tuned
#include "kernels.cuh"

DEVICE float warp_total(float value) {
  for (int step = 1; step < 32; step *= 2) value += __nvvm_shfl_sync_bfly_f32(-1, value, step, 31);
  return value;
}

// The remainder's atomics are contended, but serve the same buffer.
// CHECK-LABEL: kernel with_remainder: 0 of
// CHECK: missed{{ +}}tuned
// EXPECT: !warp-sum !block-sum
// ALWAYS: block=64 n=5
// LAUNCH:
KERNEL with_remainder(const float *x, float *d, int n) {
  ROLLED for (int k = 0; k < n - 2; k++) {
    float total = warp_total(x[flat_id() + k]);
    if (threadIdx.x % 32 == 0) atomicAdd(&d[k], total);
  }
  atomicAdd(&d[n], x[flat_id()]);
}

// CHECK-LABEL: kernel gathered_in_a_tile: 0 of
// CHECK: missed{{ +}}tuned
// ALWAYS: block=64
// LAUNCH:
KERNEL gathered_in_a_tile(const float *x, float *d) {
  __shared__ float tile[64];
  int i = global_x();
  tile[threadIdx.x] = x[i];
  __syncthreads();
  atomicAdd(&d[i + 1], tile[threadIdx.x] + 2 * tile[threadIdx.x ^ 1]);
  atomicAdd(&d[i], x[i]), atomicAdd(&d[i + 2], x[i]);
}

// CHECK-LABEL: kernel other_buffer:
// CHECK-NOT: tuned
// EXPECT: block-sum
// ALWAYS: block=64 n=5
// LAUNCH:
KERNEL other_buffer(const float *__restrict__ x, float *d, float *e, int n) {
  ROLLED for (int k = 0; k < n; k++) {
    float total = warp_total(x[flat_id() + k]);
    if (threadIdx.x % 32 == 0) atomicAdd(&d[k], total);
  }
  atomicAdd(e, x[flat_id()]);
}

// The sum is carried on across the block.
// EXPECT: block-sum
// ALWAYS: grid=1 block=128
// LAUNCH: atomics=1
KERNEL one_for_each_warp(const float *x, float *d) {
  float total = warp_total(x[flat_id()]);
  if (threadIdx.x % 32 == 0) atomicAdd(d, total);
}

// A gradient's shuffles come from its primal.
// EXPECT: warp-sum
// ALWAYS: block=64 n=5
// LAUNCH:
KERNEL by_enzyme(const float *__restrict__ x, float *d, int n) {
  ROLLED for (int k = 0; k < n; k++) add(&d[k], warp_total(x[flat_id() + k]));
}

// The primal sums, and its gradient has a slot for each thread.
// EXPECT: !tuned plain
// ALWAYS: block=64
// LAUNCH:
KERNEL summing_primal(const float *x, float *d, float *e, float *d_out) {
  __shared__ float tile[64];
  tile[threadIdx.x] = x[global_x()];
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(&e[blockIdx.x], tile[0] + tile[1] + tile[2]);
  add(&d[global_x()], take(&d_out[global_x()]));
}

// A wrong gradient is still pointed out.
// CHECK-LABEL: kernel collides: 0 of
// CHECK: collision
// ALWAYS: grid=1 block=1 n=0
KERNEL collides(const float *x, float *d, float *e, int n) {
  int i = global_x();
  e[i] += x[i], e[i + 1] += x[i];
  ROLLED for (int k = 0; k < n; k++) {
    float total = warp_total(x[i + k]);
    if (threadIdx.x % 32 == 0) atomicAdd(&d[k], total);
  }
}
