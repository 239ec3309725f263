// A loop that overwrites its output: every trip but the last adds zero, unless the shadows overlap. Flags: none.
#include "../../bench/corpus/prelude.cuh"

DEVICE void last(const float *x, float *y, int n, int steps) {
  int i = global_x();
  if (i >= n) return;
  for (int k = 0; k < steps; k++) y[i] = 2.0f * x[k * n + i];
}

KERNEL primal(const float *x, float *y, int n, int steps) { last(x, y, n, steps); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, int n, int steps) {
  GRADIENT(last, DUP(x), DUP(y), CONST(n), CONST(steps));
}
