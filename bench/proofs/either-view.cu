// The shadow is one of two views that are passed by value, chosen once for the launch.
#include "../corpus/prelude.cuh"
struct View { float *data, *grad; int size, stride; };
DEVICE float *at(float *base, const View &v, int i) { return (float *)((char *)base + (long)i * v.stride); }
KERNEL gradient(View x, View d_x, const float *d_y, int n) {
  int i = global_x();
  if (i >= n) return;
  if (d_x.data) atomicAdd(at(d_x.data, d_x, i), d_y[i]);
  else if (x.grad) atomicAdd(at(x.grad, x, i), d_y[i]);
}
