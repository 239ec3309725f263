// Pointers and sizes inside structs that the kernel takes by value. Flags: none.
#include "../../bench/corpus/prelude.cuh"

struct View {
  float *data;
  int size, stride;
  __device__ float &operator[](int i) const { return data[i * stride]; }
};

DEVICE void square(const View &x, const View &y) {
  int i = global_x();
  if (i < x.size) y[i] = x[i] * x[i];
}

KERNEL primal(View x, View y) { square(x, y); }

KERNEL gradient(View x, View d_x, View y, View d_y) {
  GRADIENT(square, enzyme_dup, &x, &d_x, enzyme_dup, &y, &d_y);
}
