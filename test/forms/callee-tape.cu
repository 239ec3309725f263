// A callee that is not inlined and whose result is used: Enzyme splits it and passes a tape between the halves. Flags: none.
#include "../../bench/corpus/prelude.cuh"

static __device__ __attribute__((noinline)) float row_energy(const float *x, int cols) {
  const float *row = x + global_x() * cols;
  float sum = 0;
#pragma nounroll
  for (int c = 0; c < cols; c++) sum += row[c] * row[c];
  return sum;
}

DEVICE void energy(const float *x, float *y, int rows, int cols) {
  int r = global_x();
  if (r >= rows) return;
  float e = row_energy(x, cols);
  y[r] = e * e;
}

KERNEL primal(const float *x, float *y, int rows, int cols) { energy(x, y, rows, cols); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, int rows, int cols) {
  GRADIENT(energy, DUP(x), DUP(y), CONST(rows), CONST(cols));
}
