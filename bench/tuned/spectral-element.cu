// The local Helmholtz operator on hexahedral spectral elements of order 7: a block for each element, tensor
// contractions on shared tiles. Double precision.
#include "../corpus/prelude.cuh"

constexpr int N = 8, POINTS = N * N * N;

struct Metric { double rr, rs, rt, ss, st, tt, mass; };

DEVICE Metric load_metric(const double *geometry, long element, int point) {
  const double *g = geometry + element * 7 * POINTS + point;
  return {g[0], g[POINTS], g[2 * POINTS], g[3 * POINTS], g[4 * POINTS], g[5 * POINTS], g[6 * POINTS]};
}

DEVICE void helmholtz(const double *u, const double *kappa, const double *geometry, const double *derivative,
                      const double *lambda, double *w) {
  __shared__ double D[N][N], su[N][N][N], fr[N][N][N], fs[N][N][N], ft[N][N][N];
  int i = threadIdx.x, j = threadIdx.y, k = threadIdx.z, point = (k * N + j) * N + i;
  long element = blockIdx.x, id = element * POINTS + point;
  if (k == 0) D[j][i] = derivative[j * N + i];
  su[k][j][i] = u[id];
  __syncthreads();

  double ur = 0, us = 0, ut = 0;
#pragma unroll
  for (int l = 0; l < N; l++) {
    ur += D[i][l] * su[k][j][l];
    us += D[j][l] * su[k][l][i];
    ut += D[k][l] * su[l][j][i];
  }
  Metric g = load_metric(geometry, element, point);
  double conductivity = kappa[id];
  fr[k][j][i] = conductivity * (g.rr * ur + g.rs * us + g.rt * ut);
  fs[k][j][i] = conductivity * (g.rs * ur + g.ss * us + g.st * ut);
  ft[k][j][i] = conductivity * (g.rt * ur + g.st * us + g.tt * ut);
  __syncthreads();

  double sum = lambda[0] * g.mass * su[k][j][i];
#pragma unroll
  for (int l = 0; l < N; l++) sum += D[l][i] * fr[k][j][l] + D[l][j] * fs[k][l][i] + D[l][k] * ft[l][j][i];
  w[id] = sum;
}

KERNEL primal(const double *u, const double *kappa, const double *geometry, const double *derivative, const double *lambda, double *w) {
  helmholtz(u, kappa, geometry, derivative, lambda, w);
}

KERNEL __attribute__((launch_bounds(POINTS)))
       gradient(const double *u, double *d_u, const double *kappa, double *d_kappa, const double *geometry,
                const double *derivative, const double *lambda, double *d_lambda, double *w, double *d_w) {
  GRADIENT(helmholtz, DUP(u), DUP(kappa), CONST(geometry), CONST(derivative), DUP(lambda), DUP(w));
}
