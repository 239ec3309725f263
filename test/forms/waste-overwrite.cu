// An output assigned twice: d_z receives zero, unless d_x overlaps d_y. Flags: none.
#include "../../bench/corpus/prelude.cuh"

DEVICE void twice(const float *x, const float *z, float *y, int n) {
  int i = global_x();
  if (i >= n) return;
  y[i] = z[i] * z[i];
  y[i] = x[i] * x[i];
}

KERNEL primal(const float *x, const float *z, float *y, int n) { twice(x, z, y, n); }

KERNEL gradient(const float *x, float *d_x, const float *z, float *d_z, float *y, float *d_y, int n) {
  GRADIENT(twice, DUP(x), DUP(z), DUP(y), CONST(n));
}
