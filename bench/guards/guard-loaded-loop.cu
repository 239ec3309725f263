// A loop from a loaded start, within row k / picks. Nothing bounds the index, and the guard must not try to.
#include "../corpus/prelude.cuh"

DEVICE void span(const float *__restrict__ x, const int *__restrict__ ends, float *y, int rows, int picks, int pitch) {
  int k = global_x(), row = k / picks, part = k % picks;
  if (row >= rows) return;
  float sum = 0;
#pragma nounroll
  for (int j = ends[part]; j < ends[part + 1]; j++) sum += x[row * pitch + j] * x[row * pitch + j];
  y[k] = sum;
}

KERNEL primal(const float *__restrict__ x, const int *__restrict__ ends, float *y, int rows, int picks, int pitch) {
  span(x, ends, y, rows, picks, pitch);
}

KERNEL gradient(const float *__restrict__ x, float *d_x, const int *__restrict__ ends, float *y, float *d_y, int rows, int picks, int pitch) {
  GRADIENT(span, DUP(x), CONST(ends), DUP(y), CONST(rows), CONST(picks), CONST(pitch));
}
