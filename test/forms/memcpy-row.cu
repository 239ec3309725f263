// A memcpy of run-time length: its adjoint is a loop of plain updates. Flags: none.
#include "../../bench/corpus/prelude.cuh"

DEVICE void copy_rows(const float *x, float *y, int rows, int cols) {
  int r = global_x();
  if (r >= rows) return;
  __builtin_memcpy(y + r * cols, x + r * cols, cols * sizeof(float));
  y[r * cols] *= x[r * cols];
}

KERNEL primal(const float *x, float *y, int rows, int cols) { copy_rows(x, y, rows, cols); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, int rows, int cols) {
  GRADIENT(copy_rows, DUP(x), DUP(y), CONST(rows), CONST(cols));
}
