// The gradient of table[keys], as the operator torch.ops.table_lookup.backward.
#include <ATen/Dispatch.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/zeros.h>
#include <Python.h>
#include <c10/cuda/CUDAStream.h>
#include <torch/library.h>

template <class T> __global__ void scatter(const int64_t *keys, const T *d_values, T *d_table, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(d_table + keys[i], __ldcs(d_values + i));
}

static at::Tensor backward(const at::Tensor &keys, const at::Tensor &d_values, int64_t size) {
  TORCH_CHECK(keys.is_cuda() && d_values.is_cuda(), "the tensors must be on a GPU");
  at::Tensor d_table = at::zeros({size}, d_values.options());
  int n = keys.numel();
  AT_DISPATCH_FLOATING_TYPES(d_values.scalar_type(), "backward", [&] {
    scatter<<<n / 256 + 1, 256, 0, c10::cuda::getCurrentCUDAStream()>>>(
        keys.const_data_ptr<int64_t>(), d_values.const_data_ptr<scalar_t>(), d_table.data_ptr<scalar_t>(), n);
  });
  return d_table;
}

TORCH_LIBRARY(table_lookup, library) { library.def("backward", backward); }

PyMODINIT_FUNC PyInit_table_lookup() {
  static PyModuleDef module = {PyModuleDef_HEAD_INIT, "table_lookup"};
  return PyModule_Create(&module);
}
