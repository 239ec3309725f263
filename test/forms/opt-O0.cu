// A private row and shared weights, not optimised. Flags: -O0
#include "../../bench/corpus/prelude.cuh"

DEVICE void dot_rows(const float *__restrict__ x, const float *__restrict__ w, float *y, int rows, int cols) {
  int r = global_x();
  if (r >= rows) return;
  float sum = 0;
  for (int c = 0; c < cols; c++) sum += w[c] * x[r * cols + c];
  y[r] = sum;
}

KERNEL primal(const float *x, const float *w, float *y, int rows, int cols) { dot_rows(x, w, y, rows, cols); }

KERNEL gradient(const float *x, float *d_x, const float *w, float *d_w, float *y, float *d_y, int rows, int cols) {
  GRADIENT(dot_rows, DUP(x), DUP(w), DUP(y), CONST(rows), CONST(cols));
}
