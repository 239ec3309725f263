// All pairs in three dimensions, double precision.
#include "../corpus/prelude.cuh"

DEVICE void gravity(const double *__restrict__ p, double *u, int n) {
  int i = global_x();
  if (i >= n) return;
  double s = 0;
  for (int j = 0; j < n; j++) {
    if (j == i) continue;
    double x = p[3 * i] - p[3 * j], y = p[3 * i + 1] - p[3 * j + 1], z = p[3 * i + 2] - p[3 * j + 2];
    s += 1 / (0.1 + x * x + y * y + z * z);
  }
  u[i] = s;
}

KERNEL primal(const double *__restrict__ p, double *u, int n) { gravity(p, u, n); }

KERNEL gradient(const double *__restrict__ p, double *d_p, double *u, double *d_u, int n) {
  GRADIENT(gravity, DUP(p), DUP(u), CONST(n));
}
