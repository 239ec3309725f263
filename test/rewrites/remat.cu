// Cheap values of an unrolled forward sweep are computed again in its reverse, where they would crowd the
// registers.
// RUN: %kernels %s %t --switch remat
#include "kernels.cuh"

enum { COUNT = 96 };
enum Twist { NONE, OVERWRITTEN, FEW };

DEVICE void fill(float *tile, const float *x) {
  for (int k = in_block(); k < COUNT; k += block_size()) tile[k] = x[k];
  __syncthreads();
}

template <Twist twist> DEVICE void from_tile(const float *x, float *d) {
  constexpr int count = twist == FEW ? 24 : COUNT;
  __shared__ float tile[COUNT];
  fill(tile, x);
  float own = x[flat_id()], offsets[count], total = 0;
#pragma unroll
  for (int k = 0; k < count; k++) total = (offsets[k] = tile[k] - own) - total;
  __syncthreads();
  if (twist == OVERWRITTEN) fill(tile, x + 1);
#pragma unroll
  for (int k = count; k--;) total = k % 3 ? total + offsets[k] : offsets[k] - total;
  add(d, total + tile[1]);
}

// EXPECT: remat
KERNEL sealed(const float *x, float *d) { from_tile<NONE>(x, d); }

// EXPECT: !remat
KERNEL overwritten(const float *x, float *d) { from_tile<OVERWRITTEN>(x, d); }

// EXPECT: !remat
KERNEL few(const float *x, float *d) { from_tile<FEW>(x, d); }

template <bool is_sum> DEVICE void outer(const float *x, float *d, float *y) {
  constexpr int SIDE = 10;
  float u[SIDE], v[SIDE], w[SIDE][SIDE], total = 0;
#pragma unroll
  for (int k = 0; k < SIDE; k++) u[k] = x[flat_id() + k], v[k] = x[flat_id() + SIDE + k];
#pragma unroll
  for (int k = 0; k < SIDE * SIDE; k++) {
    float product = u[k / SIDE] * v[k % SIDE];
    total = (w[k / SIDE][k % SIDE] = is_sum ? u[k / SIDE] * v[k % SIDE] + 1 : product) - total;
  }
  y[flat_id()] = total;
#pragma unroll
  for (int k = SIDE * SIDE; k--;)
    total = k % 3 ? total + w[k / SIDE][k % SIDE] : w[k / SIDE][k % SIDE] - total;
  add(d, total);
}

// EXPECT: remat
KERNEL weights(const float *x, float *d, float *y) { outer<false>(x, d, y); }

// A copy of a sum might fuse with its product where the original did not.
// EXPECT: !remat
KERNEL fusable(const float *x, float *d, float *y) { outer<true>(x, d, y); }

// The threads that skip the loads write the tile, with no barrier before the place of the copies.
// EXPECT: !remat
// LAUNCH: grid=1 block=64 n=0
KERNEL written_instead(const float *x, float *d, int n) {
  __shared__ float tile[96];
  for (int k = in_block(); k < 96; k += block_size()) tile[k] = x[k];
  __syncthreads();
  float own = x[flat_id()], kept[96], total = 0;
  if (n) {
#pragma unroll
    for (int k = 0; k < 96; k++) total = (kept[k] = tile[k]) - total;
  } else {
    __syncthreads();
    tile[in_block()] = own;
  }
  add(d, total);
#pragma unroll
  for (int k = 96; k--;) total = k % 3 ? total + kept[k] : kept[k] - total;
  d[1 + flat_id()] = n ? total : tile[in_block()];
}
