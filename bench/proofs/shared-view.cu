// An adjoint as a front end for Python writes it: every array is a view with a choice of shadows, a stride in
// bytes and indices that wrap, in a grid-stride loop. All threads share the three weights.
#include "../corpus/prelude.cuh"

struct View {
  float *data, *grad;
  int size, stride;
};
struct Bounds {
  unsigned long size, threads_per_item;
};

DEVICE float *at(float *base, const View &view, int i) {
  if (i < 0) i += view.size;
  return (float *)((char *)base + (long)i * view.stride);
}

DEVICE void add_to(const View &primal, const View &shadow, int i, float value) {
  if (shadow.data)
    atomicAdd(at(shadow.data, shadow, i), value);
  else if (primal.grad)
    atomicAdd(at(primal.grad, primal, i), value);
}

KERNEL gradient(Bounds bounds, View x, View w, View d_x, View d_w, View d_y) {
  for (unsigned long id = (unsigned long)blockIdx.x * blockDim.x + threadIdx.x; id < bounds.size;
       id += (unsigned long)blockDim.x * gridDim.x) {
    int i = bounds.threads_per_item > 1 ? id / bounds.threads_per_item : id;
    float value = *at(x.data, x, i), seed = *at(d_y.data, d_y, i);
    add_to(w, d_w, 0, seed);
    add_to(w, d_w, 1, seed * value);
    add_to(w, d_w, 2, seed * value * value);
    add_to(x, d_x, i, seed * (*at(w.data, w, 1) + 2 * value * *at(w.data, w, 2)));
  }
}
