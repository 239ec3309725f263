#include "kernels.h"

static __global__ void kernel(const float *d_y, float *d_x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) d_x[i] = weight(i) * d_y[i];
}

template <class T> __global__ void bias_gradient(const T *d_y, T *d_bias, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(d_bias, d_y[i]);
}

void backward(const float *d_y, float *d_x, float *d_bias, int n) {
  int blocks = max(1, (n + 255) / 256);
  kernel<<<blocks, 256>>>(d_y, d_x, n);
  bias_gradient<<<blocks, 256>>>(d_y, d_bias, n);
}
