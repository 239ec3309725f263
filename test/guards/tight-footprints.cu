// A footprint reaches into no neighbouring buffer, and that of an empty buffer is empty. In both kernels the
// first loop hides from LLVM that n is positive.
// RUN: %kernels %s %t
#include "kernels.cuh"

// The unrolled loop tests only its first index. The other seven are not negative by their flags.
// EXPECT: guard
// PASSES: grid=1 block=32 n=19 keys=zero e_f64=d_f64+19
// PASSES: grid=1 block=32 n=19 keys=zero d_f64=e_f64+19
KERNEL counts_down(double *d_f64, const double *e_f64, float *e, float *y, const float *x, const int *keys,
                   int n) {
  if (n < 1) return;
  float sum = 0;
  ROLLED for (int k = 0; k < (n & 1); k++) sum += x[global_x()];
  int k = 0, trips = 0;
  for (; k < n; k++)
    if (keys[trips++] == 9) k = 0;
  y[global_x()] = k;
  for (k = n - 1; k >= 0; k--) add(&d_f64[k], e_f64[k]);
  for (k = n - 1; k >= 0; k--) add(&e[k], x[keys[global_x()] * 32 + k]);
  add(&y[global_x()], sum);
}

// Its trips are counted as max(n, 1).
// EXPECT: guard
// PASSES: grid=1 block=32 n=0 d=null e=null
KERNEL may_be_empty(float *d, const float *e, float *__restrict__ y, int n, int trips) {
  if (n < 1) return;
  ROLLED for (long k = 0; k < trips; k++) add(&y[global_x() + k], 2);
  ROLLED for (long k = 0; k < n; k++) add(&d[k], e[k]);
}
