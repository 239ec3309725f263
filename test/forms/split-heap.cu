// Split mode with Enzyme's own tape: one kernel mallocs it and another frees it. Flags: none.
#include "../../bench/corpus/prelude.cuh"

template <class... Args> __device__ void *__enzyme_augmentfwd(void *, Args...);
template <class... Args> __device__ void __enzyme_reverse(void *, Args...);

DEVICE void scale(const float *x, const float *w, float *y, int n) {
  int i = global_x();
  if (i < n) y[i] = w[0] * x[i] * x[i];
}

KERNEL primal(const float *x, const float *w, float *y, int n) { scale(x, w, y, n); }

KERNEL forward(const float *x, float *d_x, const float *w, float *d_w, float *y, float *d_y, int n, void **tapes) {
  tapes[global_x()] = __enzyme_augmentfwd((void *)scale, DUP(x), DUP(w), DUP(y), CONST(n));
}

KERNEL gradient(const float *x, float *d_x, const float *w, float *d_w, float *y, float *d_y, int n, void **tapes) {
  __enzyme_reverse((void *)scale, DUP(x), DUP(w), DUP(y), CONST(n), tapes[global_x()]);
}
