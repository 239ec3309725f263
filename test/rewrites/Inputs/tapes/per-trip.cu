// A new tape on each trip of an outer loop.
#include "../../../../bench/corpus/prelude.cuh"

DEVICE void body(const float *x, float *y, const int *keys, int rows, int n, int m) {
  int r = global_x();
  if (r >= rows) return;
  float sum = 0;
#pragma nounroll
  for (int j = 0; j < m; j++) sum += x[(n * rows + r) * m + j] * x[(n * rows + r) * m + j];
  y[r] = sum;
}

KERNEL gradient(float *x, float *d_x, float *y, float *d_y, const int *keys, int rows, int n, int m) {
#pragma nounroll
  for (int i = 0; i < n; i++)
    GRADIENT(body, DUP(x), enzyme_dup, y + i * rows, d_y + i * rows, CONST(keys), CONST(rows), CONST(i),
             CONST(m));
}
