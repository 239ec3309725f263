// A scatter into a tile from rows of four lanes, too few for a butterfly.
#include "../corpus/prelude.cuh"

KERNEL gradient(const float *__restrict__ g, const float *__restrict__ b, float *__restrict__ d_a) {
  __shared__ float weights[4][4], d_tile[32][4];
  int x = threadIdx.x, y = threadIdx.y, i = (blockIdx.x * 32 + y) * 4 + x;
  if (y < 4) weights[y][x] = b[4 * y + x];
  d_tile[y][x] = 0;
  __syncthreads();
  float seed = g[i];
  for (int k = 0; k < 4; k++) atomicAdd(&d_tile[y][k], seed * weights[k][x]);
  __syncthreads();
  d_a[i] += d_tile[y][x];
}
