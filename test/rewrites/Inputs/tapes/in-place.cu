// The loop overwrites what it saves.
#include "../../../../bench/corpus/prelude.cuh"

DEVICE void body(const float *x, float *y, const int *keys, int rows, int n, int m) {
  int r = global_x();
  if (r >= rows) return;
#pragma nounroll
  for (int j = 0; j < m; j++) y[r * m + j] *= y[r * m + j] + x[r];
}

KERNEL gradient(float *x, float *d_x, float *y, float *d_y, const int *keys, int rows, int n, int m) {
  GRADIENT(body, DUP(x), DUP(y), CONST(keys), CONST(rows), CONST(n), CONST(m));
}
