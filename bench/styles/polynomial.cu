// A learned Chebyshev series, evaluated in a grid-stride loop in f64.
#include "device-math.cuh"

DEVICE void series(const double *__restrict__ x, const double *__restrict__ coefficient,
                   double *__restrict__ y, long n) {
  for (long i = global_x(); i < n; i += (long)gridDim.x * blockDim.x) {
    double before = 1, now = x[i], sum = coefficient[0] + coefficient[1] * now;
#pragma unroll
    for (int k = 2; k < 6; k++) {
      double after = 2 * x[i] * now - before;
      sum += coefficient[k] * after;
      before = now, now = after;
    }
    y[i] = sum;
  }
}

KERNEL primal(const double *__restrict__ x, const double *__restrict__ coefficient, double *__restrict__ y,
              long n) {
  series(x, coefficient, y, n);
}

KERNEL gradient(const double *__restrict__ x, double *d_x, const double *__restrict__ coefficient,
                double *d_coefficient, double *__restrict__ y, double *d_y, long n) {
  GRADIENT(series, DUP(x), DUP(coefficient), DUP(y), CONST(n));
}
