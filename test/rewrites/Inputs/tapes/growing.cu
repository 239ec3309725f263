// Tapes that double, for a number of trips that differs from lane to lane.
#include "../../../../bench/corpus/prelude.cuh"

DEVICE void body(const float *x, float *y, const int *keys, int rows, int n, int m) {
  int r = global_x();
  if (r >= rows) return;
  float sum = 0;
#pragma nounroll
  for (int j = 0; sum < keys[r]; j++) {
    y[r] = sum * x[r] + y[r];
    sum += 1 + x[r] * x[r];
  }
}

KERNEL gradient(float *x, float *d_x, float *y, float *d_y, const int *keys, int rows, int n, int m) {
  GRADIENT(body, DUP(x), DUP(y), CONST(keys), CONST(rows), CONST(n), CONST(m));
}
