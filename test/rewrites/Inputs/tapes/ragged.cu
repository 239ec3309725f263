// The inner loop's length changes, so its tapes are kept on the outer loop's.
#include "../../../../bench/corpus/prelude.cuh"

DEVICE void body(const float *x, float *y, const int *keys, int rows, int n, int m) {
  int r = global_x();
  if (r >= rows) return;
  float sum = 0;
#pragma nounroll
  for (int i = 0; i < n; i++)
#pragma nounroll
    for (int j = 0; j <= (keys[r * n + i] & 3); j++) sum += x[r + j] * x[r + j];
  y[r] = sum;
}

KERNEL gradient(float *x, float *d_x, float *y, float *d_y, const int *keys, int rows, int n, int m) {
  GRADIENT(body, DUP(x), DUP(y), CONST(keys), CONST(rows), CONST(n), CONST(m));
}
