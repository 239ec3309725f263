// A barrier with only the first warp at work on either side becomes a warp barrier.
// RUN: %kernels %s %t --switch warp-barrier
// RUN: FileCheck %s < %t.out.ll
#include "kernels.cuh"

DEVICE void spread(float *tile, unsigned t, unsigned span) {
  if (t < span) add(&tile[t + span], tile[t]);
  __syncthreads();
}

// The barriers after the levels of 8 and 16 narrow. The second warp reads what the level of 32 wrote.
// CHECK-LABEL: @tree(
// CHECK: shadowopt.fast:
// CHECK-COUNT-2: call void @llvm.nvvm.bar.warp.sync(i32 -1)
// CHECK-NOT: bar.warp.sync
// CHECK-LABEL: @two_warps(
// EXPECT: warp-barrier
// ALWAYS: block=128
// PASSES:
// PASSES: block=20
KERNEL tree(const float *x, float *d) {
  __shared__ float tile[256];
  unsigned t = threadIdx.x;
  for (unsigned k = t; k < 256; k += blockDim.x) tile[k] = x[k];
  __syncthreads();
#pragma unroll
  for (unsigned span = 8; span <= 64; span *= 2) spread(tile, t, span);
  add(&d[global_x()], tile[t]);
}

// Thread 32 is of the second warp.
// EXPECT: !warp-barrier
// ALWAYS: block=128
KERNEL two_warps(const float *x, float *d) {
  __shared__ float tile[256];
  unsigned t = threadIdx.x;
  for (unsigned k = t; k < 256; k += blockDim.x) tile[k] = x[k];
  __syncthreads();
  spread(tile, t, 32);
  spread(tile, t, 33);
  add(&d[global_x()], tile[t]);
}

// Every row has threads below 16.
// EXPECT: !warp-barrier
// LAUNCH: block=32,4
KERNEL rows(const float *x, float *d) {
  __shared__ float tile[256];
  tile[in_block()] = x[in_block()];
  __syncthreads();
  if (threadIdx.x < 16) tile[in_block()] += 1;
  __syncthreads();
  if (threadIdx.x < 16) add(&d[flat_id()], tile[threadIdx.x]);
  __syncthreads();
  add(&d[flat_id()], tile[0]);
}
