// A small scatter into a tile that becomes a gather: eight addends for each thread, and little else to do.
#include "../corpus/prelude.cuh"

KERNEL gradient(const float *__restrict__ a, const float *__restrict__ b, float *__restrict__ d_a) {
  __shared__ float tile[8][8], weights[8][8], d_tile[8][8];
  int x = threadIdx.x, y = threadIdx.y, i = (blockIdx.x * 8 + y) * 8 + x;
  tile[y][x] = a[i];
  weights[y][x] = b[8 * y + x];
  d_tile[y][x] = 0;
  __syncthreads();
  float product = 0;
  for (int k = 0; k < 8; k++) product += tile[y][k] * weights[k][x];
  for (int k = 0; k < 8; k++) atomicAdd(&d_tile[y][k], product * weights[k][x]);
  __syncthreads();
  d_a[i] += d_tile[y][x];
}
