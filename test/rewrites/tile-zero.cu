// The block shares the zeroing that Enzyme leaves to its first thread.
// RUN: %kernels %s %t --switch tile-zero
#include "kernels.cuh"

DEVICE bool is_first() { return (threadIdx.x | threadIdx.y | threadIdx.z) == 0; }

DEVICE void histogram(float *tile, const int *keys, float *d) {
  __syncthreads();
  add(&tile[199 - keys[flat_id()] * 28], 1);
  __syncthreads();
  for (int k = in_block(); k < 200; k += block_size()) add(&d[k], tile[k]);
}

// EXPECT: tile-zero
// LAUNCH: block=256
KERNEL by_the_first_thread(const int *keys, float *d) {
  __shared__ float tile[200];
  if (is_first()) __builtin_memset(tile, 0, sizeof tile);
  histogram(tile, keys, d);
}

// EXPECT: !tile-zero
KERNEL written_before_the_barrier(const int *keys, float *d) {
  __shared__ float tile[200];
  if (is_first()) {
    __builtin_memset(tile, 0, sizeof tile);
    tile[keys[0] + 150] = 2;
  }
  histogram(tile, keys, d);
}

// In a block of five threads or fewer, the ones must stay.
// EXPECT: !tile-zero
// LAUNCH: block=5
KERNEL by_a_thread_that_may_not_exist(const int *keys, float *d) {
  __shared__ float tile[200];
  for (int k = in_block(); k < 200; k += block_size()) tile[k] = 1;
  __syncthreads();
  if (threadIdx.x == 5 && (threadIdx.y | threadIdx.z) == 0) __builtin_memset(tile, 0, sizeof tile);
  histogram(tile, keys, d);
}
