// A product tiled through shared memory.
#include "../corpus/prelude.cuh"

DEVICE void tile_matmul(const float *__restrict__ a, const float *__restrict__ b, float *c) {
  __shared__ float sa[16][16], sb[16][16];
  int tx = threadIdx.x, ty = threadIdx.y, row = global_y(), col = global_x();
  sa[ty][tx] = a[row * 16 + tx];
  sb[ty][tx] = b[ty * 1024 + col];
  __syncthreads();
  float s = 0;
#pragma unroll
  for (int k = 0; k < 16; k++) s += sa[ty][k] * sb[k][tx];
  c[row * 1024 + col] = s;
}

KERNEL primal(const float *__restrict__ a, const float *__restrict__ b, float *c) { tile_matmul(a, b, c); }

KERNEL gradient(const float *__restrict__ a, float *d_a, const float *__restrict__ b, float *d_b, float *c, float *d_c) {
  GRADIENT(tile_matmul, DUP(a), DUP(b), DUP(c));
}
