// A loop whose trip count depends on the data: the tape grows as it runs. Flags: none.
#include "../../bench/corpus/prelude.cuh"

DEVICE void grow(const float *x, float *y, int n) {
  int i = global_x();
  if (i >= n) return;
  float rate = 1.25f + x[i] * x[i], v = rate;
  while (v < 100.0f) v *= rate;
  y[i] = v;
}

KERNEL primal(const float *x, float *y, int n) { grow(x, y, n); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, int n) { GRADIENT(grow, DUP(x), DUP(y), CONST(n)); }
