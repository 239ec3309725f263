// The gradient of sum((w * x[i] - y[i])^2), written out as a differentiation tool would leave it: every
// accumulation is atomic, although each d_x[i] has one thread and d_w has them all.
#include <__clang_cuda_builtin_vars.h>
#include <shadowopt/promises.cuh>

// These spellings of __global__ and atomicAdd need no CUDA headers.
extern "C" __attribute__((global)) void gradient(const float *x, float *d_x, const float *y, float w,
                                                 float *d_w, int n) {
  shadowopt::apart(d_x, d_w);
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float slope = 2 * (w * x[i] - y[i]);
  __nvvm_atom_add_gen_f(&d_x[i], slope * w);
  __nvvm_atom_add_gen_f(d_w, slope * x[i]);
}
