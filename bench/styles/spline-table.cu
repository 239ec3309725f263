// Catmull-Rom interpolation in a small table whose entries are parameters.
#include "device-math.cuh"

template <typename Real> DEVICE Real catmull_rom(const Real *p, Real t) {
  Real a = 3 * (p[1] - p[2]) + p[3] - p[0], b = 2 * p[0] - 5 * p[1] + 4 * p[2] - p[3];
  return p[1] + Real(0.5) * t * (p[2] - p[0] + t * (b + t * a));
}

DEVICE void look_up(const float *table, const float *x, float *y, int knots, long n) {
  long i = blockIdx.x * (long)blockDim.x + threadIdx.x;
  if (i >= n) return;
  float s = (x[i] + 1.0f) * (0.5f * (knots - 3));
  int cell = min(max((int)floorf(s), 0), knots - 4);
  y[i] = catmull_rom(table + cell, s - cell);
}

KERNEL primal(const float *table, const float *x, float *y, int knots, long n) {
  look_up(table, x, y, knots, n);
}

KERNEL gradient(const float *table, float *d_table, const float *x, float *d_x, float *y, float *d_y,
                int knots, long n) {
  GRADIENT(look_up, DUP(table), DUP(x), DUP(y), CONST(knots), CONST(n));
}
