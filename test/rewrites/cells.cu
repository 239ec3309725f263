// Pointers and sizes that the kernel loads and never changes serve the proof as parameters do.
// RUN: %kernels %s %t --options always-plain --switch cells
#include "kernels.cuh"

// EXPECT: cells plain
// ALWAYS: sizes_i32=100,2
// PASSES: atomics=0
// FAILS: block=8,4
KERNEL size_and_stride(const int *sizes_i32, float *d) {
  int i = global_x();
  if (i < sizes_i32[0]) add(&d[i * sizes_i32[1]], 1);
}

// ALWAYS: sizes_i32=100,0
// FAILS:
KERNEL stride_of_zero(const int *sizes_i32, float *d) {
  int i = global_x();
  if (i < sizes_i32[0]) add(&d[i * sizes_i32[1]], 1);
}

// The guard must not load what the kernel would not.
// ALWAYS: sizes_i32=null n=0
// LAUNCH: atomics=0
KERNEL never_read(const int *sizes_i32, float *d, int n) {
  if (global_x() < n) add(&d[global_x() * *sizes_i32], 1);
}

// EXPECT: !cells !plain
// ALWAYS: sizes_i32=1, grid=1
// LAUNCH:
KERNEL changed_by_the_kernel(int *sizes_i32, float *d) {
  if (in_block() == 0) *sizes_i32 = 0;
  __syncthreads();
  add(&d[global_x() * *sizes_i32], 1);
}
