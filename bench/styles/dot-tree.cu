// A dot product for each block, by a tree whose size is the block's.
#include "device-math.cuh"

DEVICE void block_dot(const float *a, const float *b, float *partial, int n) {
  __shared__ float cache[1024];
  int i = global_x();
  cache[threadIdx.x] = i < n ? a[i] * b[i] : 0.0f;
  __syncthreads();
#pragma unroll
  for (unsigned half = 512; half > 0; half >>= 1) {
    if (threadIdx.x < half && threadIdx.x + half < blockDim.x)
      cache[threadIdx.x] += cache[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0) partial[blockIdx.x] = cache[0];
}

KERNEL primal(const float *a, const float *b, float *partial, int n) { block_dot(a, b, partial, n); }

KERNEL gradient(const float *a, float *d_a, const float *b, float *d_b, float *partial, float *d_partial,
                int n) {
  GRADIENT(block_dot, DUP(a), DUP(b), DUP(partial), CONST(n));
}
