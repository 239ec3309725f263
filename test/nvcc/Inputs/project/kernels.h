#ifndef KERNELS_H
#define KERNELS_H

#if defined(__NVCC__) && defined(__CUDACC__)
__device__ float weight(int i);
#endif

void forward(const float *x, float *y, int n);
void backward(const float *d_y, float *d_x, float *d_bias, int n);

#endif
