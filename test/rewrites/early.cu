// A seed is loaded ahead of the loops and barriers of the forward sweep.
// RUN: %kernels %s %t --switch early
#include "kernels.cuh"

// EXPECT: early
// PASSES: n=100
// FAILS: y=e
KERNEL after_loop(const float *__restrict__ x, float *y, float *e, float *__restrict__ d, int n, int trips) {
  int i = global_x();
  if (i >= n) return;
  float sum = 0;
  ROLLED for (int k = 0; k < trips; k++) sum += x[k * n + i];
  y[i] = sum;
  add(&d[i], take(&e[i]));
}

// EXPECT: early
KERNEL after_barrier(const float *__restrict__ x, float *__restrict__ e, float *__restrict__ d) {
  __shared__ float tile[1024];
  tile[in_block()] = x[flat_id()];
  __syncthreads();
  add(&d[flat_id()], tile[0] * take(&e[flat_id()]));
}

// The barrier is what lets a thread read its neighbour's slot.
// EXPECT: !early
KERNEL handed_over(float *__restrict__ e, float *__restrict__ d) {
  e[flat_id()] = in_block() % 5;
  __syncthreads();
  add(&d[flat_id()], e[flat_id() + block_size() - 1 - 2 * in_block()]);
}
