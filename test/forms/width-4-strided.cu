// Vector mode with four shadows in one buffer, a run-time number of bytes apart. Flags: none.
#include "../../bench/corpus/prelude.cuh"

extern __device__ int enzyme_width, enzyme_dupv;

DEVICE void scale(const float *x, const float *w, float *y, int n) {
  int i = global_x();
  if (i < n) y[i] = w[0] * x[i] * x[i];
}

KERNEL primal(const float *x, const float *w, float *y, int n) { scale(x, w, y, n); }

KERNEL gradient(const float *x, float *d_x, const float *w, float *d_w, float *y, float *d_y, int n) {
  long bytes = n * sizeof(float);
  GRADIENT(scale, enzyme_width, 4, enzyme_dupv, bytes, x, d_x, enzyme_dupv, sizeof(float), w, d_w,
           enzyme_dupv, bytes, y, d_y, CONST(n));
}
