// For the clang of an older LLVM. older-14.bc, which has typed pointers, is this file after
//   clang++-14 -O2 --cuda-device-only --offload-arch=sm_80 -nocudainc -nocudalib -emit-llvm -c
#include <__clang_cuda_builtin_vars.h>

extern "C" __attribute__((global)) void gradient(const float *x, float *d_x, float *d_w, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  __nvvm_atom_add_gen_f(&d_x[i], 2 * x[i]);
  __nvvm_atom_add_gen_f(d_w, x[i]);
}
