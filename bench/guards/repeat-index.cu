// Threads share a slot only if repeat > 1, as in `.shared`. Any other launch should pay for no sum.
#include "../corpus/prelude.cuh"
typedef unsigned long long u64;
KERNEL gradient(float *d_x, const float *d_y, u64 n, u64 repeat) {
  u64 t = (u64)blockIdx.x * blockDim.x + threadIdx.x;
  if (t >= n) return;
  int i = repeat > 1 ? t / repeat : t;
  atomicAdd(d_x + i, d_y[i]);
}
