// Runtime activity where each thread picks an active or a constant array. Flags: none.
#include "../../bench/corpus/prelude.cuh"

extern __device__ int enzyme_runtime_activity;

DEVICE void pick(const float *x, const float *fixed, const int *pinned, float *y, int n) {
  int i = global_x();
  if (i >= n) return;
  const float *from = pinned[i] ? fixed : x;
  y[i] = from[i] * from[i];
}

KERNEL primal(const float *x, const float *fixed, const int *pinned, float *y, int n) { pick(x, fixed, pinned, y, n); }

KERNEL gradient(const float *x, float *d_x, const float *fixed, const int *pinned, float *y, float *d_y, int n) {
  GRADIENT(pick, enzyme_runtime_activity, DUP(x), CONST(fixed), CONST(pinned), DUP(y), CONST(n));
}
