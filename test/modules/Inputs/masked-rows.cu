// ROWS unrolled updates, each under a test of its own.
#include "../../../bench/corpus/prelude.cuh"
#ifndef ROWS
#define ROWS 256
#endif
DEVICE void sum_positive(const float *x, const int *mask, float *y, int n) {
  int i = global_x();
  if (i >= n) return;
  float sum = 0;
#pragma unroll
  for (int k = 0; k < ROWS; k++)
    if (mask[k]) sum += x[k * n + i];
  y[i] = sum;
}
KERNEL gradient(const float *x, float *d_x, const int *mask, float *y, float *d_y, int n) {
  GRADIENT(sum_positive, DUP(x), CONST(mask), DUP(y), n);
}
