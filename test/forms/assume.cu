// The launch geometry promised with __builtin_assume. Flags: none.
#include "../../bench/corpus/prelude.cuh"

DEVICE void scale(const float *x, const float *w, float *y, int n) {
  int i = global_x();
  if (i < n) y[i] = w[0] * x[i] * x[i];
}

KERNEL primal(const float *x, const float *w, float *y, int n) { scale(x, w, y, n); }

KERNEL gradient(const float *x, float *d_x, const float *w, float *d_w, float *y, float *d_y, int n) {
  // Through locals: clang drops an assumption that names blockDim or gridDim itself (-Wassume).
  unsigned bx = blockDim.x, by = blockDim.y, bz = blockDim.z, gy = gridDim.y, gz = gridDim.z;
  __builtin_assume(bx == 256);
  __builtin_assume(by == 1 && bz == 1);
  __builtin_assume(gy == 1 && gz == 1);
  GRADIENT(scale, DUP(x), DUP(w), DUP(y), CONST(n));
}
