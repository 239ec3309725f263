// A difference stencil whose middle weight is zero: an atomic add of the constant 0. Flags: none.
#include "../../bench/corpus/prelude.cuh"

DEVICE void slope(const float *x, float *y, int n) {
  constexpr float weight[3] = {-0.5f, 0.0f, 0.5f};
  int i = global_x();
  if (i >= n) return;
  float sum = 0;
  for (int k = 0; k < 3; k++) sum += weight[k] * x[i + k];
  y[i] = sum;
}

KERNEL primal(const float *x, float *y, int n) { slope(x, y, n); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, int n) { GRADIENT(slope, DUP(x), DUP(y), CONST(n)); }
