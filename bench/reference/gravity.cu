// Both loops fused, one division a trip, own gradient in registers. 10 trips of 3 fields are fetched a
// batch ahead, and their addends are transposed through shared memory into one coalesced atomic.
#include "reduce.cuh"

KERNEL __launch_bounds__(96, 1)
    gradient(const double *__restrict__ p, double *d_p, double *u, double *d_u, int n) {
  __shared__ double batches[3][32], tiles[3][32][33];
  auto batch = batches[warp_id()];
  auto tile = tiles[warp_id()];
  int i = global_x(), lane = lane_id(), j = 0;
  double g = i < n ? 2 * d_u[i] : 0, s = 0, me[3], own[3] = {};
  for (int c = 0; c < 3; c++) me[c] = i < n ? p[3 * i + c] : 0;
  auto offset = [&](const double *other, double *d) {
    for (int c = 0; c < 3; c++) d[c] = me[c] - other[c];
    return 0.1 + d[0] * d[0] + d[1] * d[1] + d[2] * d[2];
  };
  auto pull = [&](int j, double inverse, double *d) {
    if (j == i) inverse = 0; // the skipped trip contributes zero
    s += inverse;
    for (int c = 0; c < 3; c++) d[c] *= g * inverse * inverse, own[c] -= d[c];
  };
  auto fetch = [&](int j) { return 3 * j + lane < 3 * n ? p[3 * j + lane] : 0; };
  for (double next = fetch(0); j + 10 <= n; j += 10) {
    double d[30], r[10], total[4] = {};
    batch[lane] = next, next = fetch(j + 10);
    __syncwarp();
    for (int k = 0; k < 10; k++) r[k] = offset(batch + 3 * k, d + 3 * k);
#pragma unroll
    for (int k = 0; k < 10; k++) r[k] = 1 / r[k]; // each has a branch: kept together, apart from the rest
    for (int k = 0; k < 10; k++) pull(j + k, r[k], d + 3 * k);
    for (int k = 0; k < 30; k++) tile[k][lane] = d[k];
    __syncwarp();
    for (int k = 0; k < 32; k++) total[k % 4] += tile[min(lane, 29)][k];
    if (lane < 30) atomicAdd(d_p + 3 * j + lane, total[0] + total[1] + (total[2] + total[3]));
  }
  if (i >= n) return;
  for (double d[3]; j < n; j++) {
    pull(j, 1 / offset(p + 3 * j, d), d);
    for (int c = 0; c < 3; c++) atomicAdd(d_p + 3 * j + c, d[c]);
  }
  u[i] = s;
  for (int c = 0; c < 3; c++) atomicAdd(d_p + 3 * i + c, own[c]);
  d_u[i] = 0;
}
