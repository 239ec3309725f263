// A bias for each column and a GELU, over a flat size_t index.
#include "device-math.cuh"

template <typename T> struct Gelu {
  __device__ T operator()(T v) const {
    return v / (T(1) + expf(T(-1.5957691216) * (v + T(0.044715) * v * v * v)));
  }
};

template <typename T, typename Activation>
DEVICE void bias_activation(const T *input, const T *bias, T *output, size_t columns, size_t elements) {
  size_t id = static_cast<size_t>(blockIdx.x) * blockDim.x + threadIdx.x;
  if (id < elements) output[id] = Activation()(input[id] + bias[id % columns]);
}

KERNEL primal(const float *input, const float *bias, float *output, size_t columns, size_t elements) {
  bias_activation<float, Gelu<float>>(input, bias, output, columns, elements);
}

KERNEL gradient(const float *input, float *d_input, const float *bias, float *d_bias, float *output,
                float *d_output, size_t columns, size_t elements) {
  GRADIENT((bias_activation<float, Gelu<float>>), DUP(input), DUP(bias), DUP(output), CONST(columns),
           CONST(elements));
}
