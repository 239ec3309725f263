// A kernel with __launch_bounds__(256, 2), which limits the threads of a block and not its shape. Flags: none.
#include "../../bench/corpus/prelude.cuh"

DEVICE void scale(const float *x, const float *w, float *y, int n) {
  int i = global_x();
  if (i < n) y[i] = w[0] * x[i] * x[i];
}

KERNEL primal(const float *x, const float *w, float *y, int n) { scale(x, w, y, n); }

KERNEL __attribute__((launch_bounds(256, 2)))
gradient(const float *x, float *d_x, const float *w, float *d_w, float *y, float *d_y, int n) {
  GRADIENT(scale, DUP(x), DUP(w), DUP(y), CONST(n));
}
