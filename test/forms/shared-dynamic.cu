// Dynamic shared memory that the user divides into a tile and its shadow. Flags: none.
#include "../../bench/corpus/prelude.cuh"

extern __shared__ float pool[];

DEVICE void mirror(const float *x, float *y, float *tile) {
  int i = global_x(), t = threadIdx.x;
  tile[t] = x[i];
  __syncthreads();
  y[i] = tile[t] * tile[blockDim.x - 1 - t];
}

KERNEL primal(const float *x, float *y) { mirror(x, y, pool); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y) {
  float *tile = pool, *d_tile = pool + blockDim.x;
  d_tile[threadIdx.x] = 0;
  __syncthreads();
  GRADIENT(mirror, DUP(x), DUP(y), DUP(tile));
}
