// Kernels for patterns to choose among. Each has one contended atomic.
#include "prelude.cuh"

namespace image {
template <int N, class T> __global__ void blur(T *sum, T *x) { atomicAdd(sum, N * x[global_x()]); }
template __global__ void blur<3, float>(float *, float *);
template __global__ void blur<5, float>(float *, float *);
} // namespace image

KERNEL total(float *sum, float *x) { atomicAdd(sum, x[global_x()]); }
