#include "kernels.h"

__constant__ float weights[2] = {1, 3};

__device__ float weight(int i) { return weights[i % 2]; }

static __global__ void kernel(const float *x, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) __stcs(y + i, weight(i) * __ldcs(x + i));
}

void forward(const float *x, float *y, int n) { kernel<<<(n + 255) / 256, 256>>>(x, y, n); }
