// Forward and reverse fused. A particle's own records are plain, and pass through shared memory in whole
// lines. The 81 addends are transposed, 27 at a time: a lane sums one of them over each run of particles in
// the same cell.
#include "reduce.cuh"

KERNEL __launch_bounds__(128, 5)
    gradient(const float *__restrict__ grid, float *d_grid, const int *__restrict__ cell,
             const float *__restrict__ offset, float *__restrict__ d_offset, float *__restrict__ velocity,
             float *__restrict__ d_velocity, float *__restrict__ F, float *__restrict__ d_F, int n, int res,
             float dt, float inv_dx) {
  __shared__ __align__(16) float tiles[4][27 * 36], kept[4][18 * 32];
  float *tile = tiles[threadIdx.x / 32], *old = kept[threadIdx.x / 32], *seed = old + 9 * 32;
  int lane = threadIdx.x % 32, first = global_x() - lane, live = min(32, n - first), side = res + 2;
  if (live <= 0) return;
  auto fetch = [&](const float *from, int fields, float *to) {
#pragma unroll
    for (int k = 0, t = lane; k < fields; k++, t += 32)
      to[t] = t < fields * live ? from[(long)fields * first + t] : 0;
  };
  auto store = [&](float *to, int fields, auto value) {
#pragma unroll
    for (int k = 0, t = lane; k < fields; k++, t += 32)
      if (t < fields * live) to[(long)fields * first + t] = value(k, t);
  };
  int c = cell[first + min(lane, live - 1)];
  if (long later = first + 512 * 128l; later + 32 <= n) { // for a block of the next wave
    const float *p = lane < 9    ? F + 9 * later + 32 * lane
                     : lane < 18 ? d_F + 9 * later + 32 * (lane - 9)
                     : lane < 27 ? (lane < 21   ? offset
                                    : lane < 24 ? d_offset
                                                : d_velocity) +
                                       3 * later + 32 * (lane % 3)
                                 : (const float *)cell + later;
    asm volatile("prefetch.global.L2 [%0];" ::"l"(p));
  }
  float before[3];
  for (int k = 0; k < 3; k++) before[k] = 32 * k + lane < 3 * live ? d_offset[3l * first + 32 * k + lane] : 0;
  fetch(F, 9, old), fetch(d_F, 9, seed), fetch(offset, 3, tile), fetch(d_velocity, 3, tile + 96);
  __syncwarp();
  int bz = c / (res * res), by = (c - bz * res * res) / res,
      origin = 3 * ((bz * side + by) * side + c - (bz * res + by) * res);
  float fx[3], w[3][3], dw[3][3], gv[3], A[3][3], v[3] = {}, C[3][3] = {}, d_fx[3] = {}, scale = 4 * inv_dx;
  for (int a = 0; a < 3; a++) {
    float f = fx[a] = 1 + 0.5f * tile[3 * lane + a];
    w[a][0] = 0.5f * (1.5f - f) * (1.5f - f), w[a][1] = 0.75f - (f - 1) * (f - 1),
    w[a][2] = 0.5f * (f - 0.5f) * (f - 0.5f);
    dw[a][0] = f - 1.5f, dw[a][1] = 2 - 2 * f, dw[a][2] = f - 0.5f;
    gv[a] = tile[96 + 3 * lane + a];
    const float *s = seed + 9 * lane + 3 * a, *o = old + 9 * lane;
    for (int b = 0; b < 3; b++)
      A[a][b] = scale * dt * (s[0] * o[3 * b] + s[1] * o[3 * b + 1] + s[2] * o[3 * b + 2]);
  }
  bool floored = false;
  if (bz == 0) {
    float down = 0;
#pragma unroll
    for (int m = 0; m < 27; m++)
      down += w[0][m % 3] * w[1][m / 3 % 3] * w[2][m / 9] *
              grid[origin + 3 * ((m / 9 * side + m / 3 % 3) * side + m % 3) + 2];
    if ((floored = down < 0)) gv[2] = 0;
  }
  unsigned ends = __ballot_sync(ALL, __shfl_down_sync(ALL, origin, 1) != origin || lane == 31);
  int mine = min(lane, 26), shift = mine / 9 * 3 * side + mine % 9;
#pragma unroll
  for (int k = 0; k < 3; k++) {
    __syncwarp();
#pragma unroll
    for (int j = 0; j < 3; j++) {
      const float *row = grid + origin + 3 * (k * side + j) * side;
      float wjk = w[1][j] * w[2][k], along = 0, line[3] = {}, start[3];
      for (int a = 0; a < 3; a++) start[a] = gv[a] + A[a][1] * (j - fx[1]) + A[a][2] * (k - fx[2]);
#pragma unroll
      for (int i = 0; i < 3; i++) {
        float weight = w[0][i] * wjk, d_weight = 0;
        for (int a = 0; a < 3; a++) {
          float node = row[3 * i + a], t = start[a] + A[a][0] * (i - fx[0]);
          line[a] += weight * node, C[a][0] += weight * (i - fx[0]) * node, d_weight += node * t;
          tile[36 * (9 * j + 3 * i + a) + lane] = weight * t;
        }
        d_fx[0] += d_weight * dw[0][i] * wjk, along += d_weight * w[0][i];
      }
      for (int a = 0; a < 3; a++)
        v[a] += line[a], C[a][1] += line[a] * (j - fx[1]), C[a][2] += line[a] * (k - fx[2]);
      d_fx[1] += along * dw[1][j] * w[2][k], d_fx[2] += along * w[1][j] * dw[2][k];
    }
    __syncwarp();
    float sum = 0, *to = d_grid + 3 * k * side * side + shift;
    // Running sums that restart with each run, in place; then one trip for each run.
#pragma unroll
    for (int m = 0; m < 32; m += 4) {
      float4 four = *(float4 *)(tile + 36 * mine + m);
#pragma unroll
      for (int t = 0; t < 4; t++) {
        if (m + t && !(ends >> (m + t - 1) & 1)) (&four.x)[t] += sum;
        sum = (&four.x)[t];
      }
      if (lane < 27) *(float4 *)(tile + 36 * mine + m) = four;
    }
    for (unsigned left = ends; left;) {
      int m = 31 - __clz(left), at = __shfl_sync(ALL, origin, m);
      if (lane < 27) atomicAdd(to + at, tile[36 * mine + m]);
      left ^= 1u << m;
    }
  }
  __syncwarp();
  float o[9], s[9];
  for (int k = 0; k < 9; k++) o[k] = old[9 * lane + k], s[k] = seed[9 * lane + k];
  for (int a = 0; a < 3; a++) {
    tile[3 * lane + a] = a == 2 && floored ? 0 : v[a];
    tile[96 + 3 * lane + a] = 0.5f * (d_fx[a] - v[0] * A[0][a] - v[1] * A[1][a] - v[2] * A[2][a]);
    for (int b = 0; b < 3; b++) {
      old[9 * lane + 3 * a + b] =
          o[3 * a + b] + scale * dt * (C[a][0] * o[b] + C[a][1] * o[3 + b] + C[a][2] * o[6 + b]);
      seed[9 * lane + 3 * a + b] =
          s[3 * a + b] + scale * dt * (C[0][a] * s[b] + C[1][a] * s[3 + b] + C[2][a] * s[6 + b]);
    }
  }
  __syncwarp();
  store(F, 9, [&](int, int t) { return old[t]; });
  store(d_F, 9, [&](int, int t) { return seed[t]; });
  store(velocity, 3, [&](int, int t) { return tile[t]; });
  store(d_velocity, 3, [&](int, int) { return 0.f; });
  store(d_offset, 3, [&](int k, int t) { return before[k] + tile[96 + t]; });
}
