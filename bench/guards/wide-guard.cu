// A run-time stride times an index divided by a parameter. Its footprint spans more than 64 bits.
#include "../corpus/prelude.cuh"
typedef unsigned long long u64;
KERNEL total(const char *x, float *sum, u64 n, u64 repeat, int stride) {
  for (u64 t = (u64)blockIdx.x * blockDim.x + threadIdx.x; t < n; t += (u64)blockDim.x * gridDim.x) {
    int i = repeat > 1 ? t / repeat : t;
    atomicAdd(sum, *(const float *)(x + (long)i * stride));
  }
}
