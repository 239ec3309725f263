// Runtime activity: a shadow that equals its primal pointer is inactive. Flags: none.
#include "../../bench/corpus/prelude.cuh"

extern __device__ int enzyme_runtime_activity;

DEVICE void scale(const float *x, const float *w, float *y, int n) {
  int i = global_x();
  if (i < n) y[i] = w[0] * x[i] * x[i];
}

KERNEL primal(const float *x, const float *w, float *y, int n) { scale(x, w, y, n); }

KERNEL gradient(const float *x, float *d_x, const float *w, float *d_w, float *y, float *d_y, int n) {
  GRADIENT(scale, enzyme_runtime_activity, DUP(x), DUP(w), DUP(y), CONST(n));
}
