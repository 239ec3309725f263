// In the style of a Python framework's adjoints: arrays passed by value with run-time strides, a gradient
// that is one of two pointers, and a loop over the grid.
// RUN: %named arrays.cu -gline-tables-only -emit-llvm -o %t.ll
// RUN: %shadowopt %t.ll --report | %screen 24 | FileCheck %s --implicit-check-not=private \
// RUN:   --implicit-check-not=__restrict__ --implicit-check-not=shadowopt::unique
// RUN: %shadowopt %t.ll --report=full | %screen | not grep -e private -e __restrict__ -e 'computed value'

// CHECK: kernel diffuse_kernel_backward (arrays.cu:{{[0-9]+}}):
// CHECK-NEXT: atomics 4 before,
// CHECK: left {{[0-9]}} atomics on adj_
// CHECK: next {{.*}}'shadowopt time'
// CHECK: arrays.cu:{{[0-9]+}} adj_u.data or u.grad: {{.*}}atomic
#include "kernels.cuh"

struct Array {
  int shape[2], strides[2];
  float *data, *grad;
};

DEVICE float *element(float *start, const Array &array, int i) {
  return (float *)((char *)start + i * array.strides[0]);
}

DEVICE void adjoint_of_read(const Array &array, const Array &adjoint, int i, float value) {
  i = i < 0 ? 0 : i >= array.shape[0] ? array.shape[0] - 1 : i;
  if (adjoint.data)
    atomicAdd(element(adjoint.data, adjoint, i), value);
  else if (array.grad)
    atomicAdd(element(array.grad, array, i), value);
}

KERNEL diffuse_kernel_backward(size_t count, Array u, Array rate, Array adj_u, Array adj_rate,
                               Array adj_out) {
  for (size_t index = (size_t)blockDim.x * blockIdx.x + threadIdx.x; index < count;
       index += (size_t)blockDim.x * gridDim.x) {
    int i = index;
    float seed = *element(adj_out.data, adj_out, i), k = *element(rate.data, rate, i);
    adjoint_of_read(u, adj_u, i - 1, k * seed);
    adjoint_of_read(u, adj_u, i, (1 - 2 * k) * seed);
    adjoint_of_read(u, adj_u, i + 1, k * seed);
    adjoint_of_read(rate, adj_rate, i, *element(u.data, u, i) * seed);
  }
}
