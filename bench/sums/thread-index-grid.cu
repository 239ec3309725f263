// The input is indexed by threadIdx.x alone, so all blocks share each slot.
#include "../corpus/prelude.cuh"

DEVICE void repeat(float *y, const float *x) {
  int t = threadIdx.x;
  y[global_x()] = x[t];
}

KERNEL primal(float *y, const float *x) { repeat(y, x); }

KERNEL gradient(float *y, float *d_y, const float *x, float *d_x) { GRADIENT(repeat, DUP(y), DUP(x)); }
