// The scatters into the shared shadows are turned into gathers, which then have the forward contractions'
// form and run beside them on pairs. No shared atomics, all loads first, plain seeds, and a block sum for
// lambda.
#include "reduce.cuh"

KERNEL __launch_bounds__(512, 2)
    gradient(const double *__restrict__ u, double *__restrict__ d_u, const double *__restrict__ kappa,
             double *__restrict__ d_kappa, const double *__restrict__ geometry,
             const double *__restrict__ derivative, const double *__restrict__ lambda, double *d_lambda,
             double *__restrict__ w, double *__restrict__ d_w) {
  __shared__ __align__(16) double D[8][10], DT[8][10], partial[16];
  __shared__ double2 su[8][8][9], fr[8][8][9], fs[8][8][8], ft[8][8][8];
  int i = threadIdx.x, j = threadIdx.y, k = threadIdx.z, point = (k * 8 + j) * 8 + i;
  long id = blockIdx.x * 512l + point;
  double2 own = {u[id], d_w[id]};
  double G[7], conductivity = kappa[id];
  for (int m = 0; m < 7; m++) G[m] = __ldcs(geometry + (blockIdx.x * 7l + m) * 512 + point);
  if (long later = blockIdx.x + 132l; later < gridDim.x && point < 320) // for a block of the next wave
    asm volatile("prefetch.global.L2 [%0];" ::"l"((point < 224 ? geometry + later * 3584 + 16 * point
                                                               : (point < 256   ? u
                                                                  : point < 288 ? d_w
                                                                                : kappa) +
                                                                     later * 512 + 16 * (point % 32))));
  if (k == 0) D[j][i] = DT[i][j] = derivative[j * 8 + i];
  su[k][j][i] = own;
  __syncthreads();
  auto add = [](double2 &s, double a, double2 v) { s.x += a * v.x, s.y += a * v.y; };
  double2 r = {}, s = {}, t = {};
#pragma unroll
  for (int l = 0; l < 8; l++)
    add(r, D[i][l], su[k][j][l]), add(s, D[j][l], su[k][l][i]), add(t, D[k][l], su[l][j][i]);
  auto flux = [&](double a, double b, double c) {
    return double2{a * r.x + b * s.x + c * t.x, a * r.y + b * s.y + c * t.y};
  };
  auto scaled = [&](double2 v) { return double2{conductivity * v.x, conductivity * v.y}; };
  double2 a = flux(G[0], G[1], G[2]), b = flux(G[1], G[3], G[4]), c = flux(G[2], G[4], G[5]);
  fr[k][j][i] = scaled(a), fs[k][j][i] = scaled(b), ft[k][j][i] = scaled(c);
  atomicAdd(d_kappa + id, r.y * a.x + s.y * b.x + t.y * c.x);
  d_w[id] = 0;
  double shared = G[6] * own.x * own.y;
  for (int step = 16; step; step /= 2) shared += __shfl_xor_sync(ALL, shared, step);
  if (point % 32 == 0) partial[point / 32] = shared;
  __syncthreads();
  double2 sum = {};
  add(sum, *lambda * G[6], own);
#pragma unroll
  for (int l = 0; l < 8; l++)
    add(sum, DT[i][l], fr[k][j][l]), add(sum, DT[j][l], fs[k][l][i]), add(sum, DT[k][l], ft[l][j][i]);
  w[id] = sum.x;
  atomicAdd(d_u + id, sum.y);
  if (point < 32) {
    shared = partial[point % 16];
    for (int step = 8; step; step /= 2) shared += __shfl_xor_sync(ALL, shared, step);
    if (point == 0) atomicAdd(d_lambda, shared);
  }
}
