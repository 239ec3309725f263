// Vector mode with two separate shadows for each argument. Flags: none.
#include "../../bench/corpus/prelude.cuh"

extern __device__ int enzyme_width;

DEVICE void scale(const float *x, const float *w, float *y, int n) {
  int i = global_x();
  if (i < n) y[i] = w[0] * x[i] * x[i];
}

KERNEL primal(const float *x, const float *w, float *y, int n) { scale(x, w, y, n); }

KERNEL gradient(const float *x, float *d_x0, float *d_x1, const float *w, float *d_w0, float *d_w1,
                float *y, float *d_y0, float *d_y1, int n) {
  GRADIENT(scale, enzyme_width, 2, enzyme_dup, x, d_x0, d_x1, enzyme_dup, w, d_w0, d_w1,
           enzyme_dup, y, d_y0, d_y1, CONST(n));
}
