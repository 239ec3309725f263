// The values come through indices in memory, so nothing bounds what they may overlap.
#include "../../../../bench/corpus/prelude.cuh"

DEVICE void body(const float *x, float *y, const int *keys, int rows, int n, int m) {
  int r = global_x();
  if (r >= rows) return;
  float sum = 0;
#pragma nounroll
  for (int j = 0; j < m; j++) sum += x[keys[r * m + j]] * x[keys[r * m + j]];
  y[r] = sum;
}

KERNEL gradient(float *x, float *d_x, float *y, float *d_y, const int *keys, int rows, int n, int m) {
  GRADIENT(body, DUP(x), DUP(y), CONST(keys), CONST(rows), CONST(n), CONST(m));
}
