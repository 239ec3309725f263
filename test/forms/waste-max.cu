// The maximum of eight slots: at run time, seven of the eight atomics add zero. Flags: none.
#include "../../bench/corpus/prelude.cuh"

DEVICE void pool(const float *x, float *y, int n) {
  int i = global_x();
  if (i >= n) return;
  float best = x[8 * i];
  for (int k = 1; k < 8; k++) best = __builtin_fmaxf(best, x[8 * i + k]);
  y[i] = best;
}

KERNEL primal(const float *x, float *y, int n) { pool(x, y, n); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, int n) { GRADIENT(pool, DUP(x), DUP(y), CONST(n)); }
