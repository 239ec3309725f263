// A flat index split by a run-time width: d_x is private, and nearly every warp shares d_w[row].
#include "../corpus/prelude.cuh"
typedef unsigned long long u64;
KERNEL gradient(const float *x, float *d_x, float *d_w, const float *d_y, u64 n, unsigned width) {
  u64 t = (u64)blockIdx.x * blockDim.x + threadIdx.x;
  if (t >= n) return;
  int row = t / width, column = t % width;
  float seed = d_y[t];
  atomicAdd(d_x + (long)row * width + column, seed);
  atomicAdd(d_w + row, x[t] * seed);
}
