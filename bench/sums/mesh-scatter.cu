// Each cell of a mesh gathers three fields from its 8 corners. At one corner, no two lanes share a node.
#include "../corpus/prelude.cuh"

DEVICE void cell(const double *__restrict__ x, const double *__restrict__ y, const double *__restrict__ z,
                 const int *__restrict__ corner, double *__restrict__ out, int n, int stride) {
  int i = global_x();
  if (i >= n) return;
  double a[8], b[8], c[8], sum = 0;
#pragma unroll
  for (int k = 0; k < 8; k++) {
    int node = corner[i + k * stride];
    a[k] = x[node], b[k] = y[node], c[k] = z[node];
  }
#pragma unroll
  for (int k = 0; k < 8; k++) sum += a[k] * (b[(k + 1) % 8] * c[(k + 3) % 8] - b[(k + 3) % 8] * c[(k + 1) % 8]);
  out[i] = sum;
}

KERNEL gradient(const double *x, double *d_x, const double *y, double *d_y, const double *z, double *d_z,
                const int *corner, double *out, double *d_out, int n, int stride) {
  GRADIENT(cell, DUP(x), DUP(y), DUP(z), CONST(corner), DUP(out), CONST(n), CONST(stride));
}
