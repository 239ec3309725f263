// One tape for a nest of two loops.
#include "../../../../bench/corpus/prelude.cuh"

DEVICE void body(const float *x, float *y, const int *keys, int rows, int n, int m) {
  int r = global_x();
  if (r >= rows) return;
  float sum = 0;
#pragma nounroll
  for (int i = 0; i < n; i++)
#pragma nounroll
    for (int j = 0; j < m; j++) sum += x[(r * m + j) * n + i] * x[(r * m + j) * n + i];
  y[r] = sum;
}

KERNEL gradient(float *x, float *d_x, float *y, float *d_y, const int *keys, int rows, int n, int m) {
  GRADIENT(body, DUP(x), DUP(y), CONST(keys), CONST(rows), CONST(n), CONST(m));
}
