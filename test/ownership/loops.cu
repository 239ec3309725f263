// Rows and grid-stride loops, both as LLVM unrolls them and rolled.
// RUN: %kernels %s %t --options always-plain
// RUN: %kernels %s %t --options always-plain --clang=-fno-unroll-loops
#include "kernels.cuh"

// PASSES: atomics=0
KERNEL row(const float *x, float *d, int width) {
  for (int c = 0; c < width; c++) add(&d[global_x() * width + c], x[c]);
}

// PASSES: width=9 pitch=9 atomics=0
// FAILS: width=9 pitch=8
KERNEL pitched_row(float *d, int width, int pitch) {
  for (int c = 0; c < width; c++) add(&d[global_x() * pitch + c], 1);
}

// PASSES: width=9 pitch=9 atomics=0
// FAILS: width=9 pitch=8
KERNEL pitched_row_reversed(float *d, int width, int pitch) {
  if (width <= 0) return;
  for (long c = width - 1;; c--) {
    add(&d[global_x() * pitch + (int)c], 1);
    if (c == 0) break;
  }
}

// PASSES: atomics=0
KERNEL column(float *d, int n, int height) {
  if (global_x() >= n) return;
  for (int k = 0; k < height; k++) add(&d[k * n + global_x()], 1);
}

// PASSES: grid=2 block=9 atomics=0
// FAILS: grid=2 block=9,2
KERNEL grid_stride(float *d, int n) {
  for (int i = global_x(); i < n; i += gridDim.x * blockDim.x) add(&d[i], 1);
}

// PASSES: width=19 atomics=0
KERNEL row_counted_down(float *d, int width) {
  for (int c = width - 1; c >= 0; c--) add(&d[global_x() * width + c], 1);
}

// As Enzyme reverses it: count the trips, then count down.
// PASSES: grid=2 block=9 atomics=0
KERNEL grid_stride_reversed(float *d, int n) {
  int first = global_x(), stride = gridDim.x * blockDim.x;
  long trips = 0;
  for (int i = first; i < n; i += stride) trips++;
  while (trips-- > 0) add(&d[first + (int)trips * stride], 1);
}

// PASSES: grid=2 block=9 atomics=0
KERNEL grid_stride_wide(float *d, long n) {
  for (long i = global_x(); i < n; i += (long)gridDim.x * blockDim.x) add(&d[i], 1);
}

// PASSES: block=4 atomics=0
KERNEL row_for_each_block(float *d, int width) {
  for (int c = threadIdx.x; c < width; c += blockDim.x) add(&d[blockIdx.x * width + c], 1);
}

// The stride is the whole grid only if there is one block.
// LAUNCH: grid=2 block=9
KERNEL block_stride(float *d, int n) {
  for (int i = global_x(); i < n; i += blockDim.x) add(&d[i], 1);
}

// LAUNCH: grid=2 block=9 pitch=17
KERNEL any_stride(float *d, int n, int pitch) {
  for (int i = global_x(); i < n; i += pitch) add(&d[i], 1);
}

// One trip too many reaches the next thread's row.
// LAUNCH: width=4
KERNEL long_row(float *d, int width) {
  for (int c = 0; c <= width; c++) add(&d[global_x() * width + c], 1);
}

// The lanes of a warp share out a row, which is the warp's while the block is no wider than the step.
// The guard limits the block, and not the row.
// EXPECT: plain
// PASSES: grid=2 block=32,2 width=100
// PASSES: grid=1 block=16,2 width=1033
// FAILS: grid=1 block=64,2 width=100
KERNEL row_of_a_warp(const float *__restrict__ x, _Float16 *__restrict__ d, int width) {
  int row = blockIdx.x * 2 + threadIdx.y;
  for (int c = threadIdx.x; c < width; c += 32) add(&d[row * width + c], x[c]);
}
