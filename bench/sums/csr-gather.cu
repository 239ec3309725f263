// A short loop gathers from three arrays through a list in which no index repeats.
#include "../corpus/prelude.cuh"

DEVICE void collect(const double *__restrict__ a, const double *__restrict__ b, const double *__restrict__ c,
                    const int *__restrict__ list, double *__restrict__ out, int count, int n) {
  int i = global_x();
  if (i >= n) return;
  double x = 0, y = 0, z = 0;
  for (int j = 0; j < count; j++) {
    int p = list[j * n + i];
    x += a[p], y += b[p], z += c[p];
  }
  out[i] = x, out[n + i] = y, out[2 * n + i] = z;
}

KERNEL gradient(const double *a, double *d_a, const double *b, double *d_b, const double *c, double *d_c, const int *list,
                double *out, double *d_out, int count, int n) {
  GRADIENT(collect, DUP(a), DUP(b), DUP(c), CONST(list), DUP(out), CONST(count), CONST(n));
}
