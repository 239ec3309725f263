// Tensor views with run-time byte strides in 32 bits. A stride of 0 broadcasts the input; `.private` has 4.
#include "../corpus/prelude.cuh"

struct Tensor {
  char *bytes;
  unsigned size, stride;
  __device__ float &operator[](unsigned k) const { return *(float *)(bytes + k * stride); }
};

DEVICE void square(float *x, float *y, unsigned n, unsigned x_stride, unsigned y_stride) {
  Tensor in{(char *)x, n, x_stride}, out{(char *)y, n, y_stride};
  unsigned k = global_x();
  if (k >= in.size) return;
  out[k] = in[k] * in[k];
}

KERNEL primal(float *x, float *y, unsigned n, unsigned x_stride, unsigned y_stride) { square(x, y, n, x_stride, y_stride); }

KERNEL gradient(float *x, float *d_x, float *y, float *d_y, unsigned n, unsigned x_stride, unsigned y_stride) {
  GRADIENT(square, DUP(x), DUP(y), CONST(n), CONST(x_stride), CONST(y_stride));
}
