// A shadow tile whose slots each belong to one thread is kept in registers.
// RUN: %kernels %s %t --switch own-tile
#include "tiles.cuh"

#define ZEROED_TILE(size)                                                                                    \
  __shared__ float tile[size];                                                                               \
  if (blockDim.x > 64 || blockDim.y > 1 || blockDim.z > 1) return;                                           \
  int t = threadIdx.x, i = global_x();                                                                       \
  if ((threadIdx.x | threadIdx.y | threadIdx.z) == 0) __builtin_memset(tile, 0, sizeof tile);                \
  __syncthreads()

// EXPECT: own-tile
// PASSES: block=8,8 atomics=384
KERNEL after_a_gather(const float *in, float *d, float *e) {
  PLANE(8);
  TILES(float, 8, 8);
  UNROLLED for (int k = 0; k < 8; k++) add(&d_a[y][k], g * b[k][x]), add(&d_b[k][x], g * a[y][k]);
  PASS_ON(d, e);
}

// EXPECT: own-tile
// LAUNCH: block=64
KERNEL two_slots_in_a_loop(const float *in, float *d, int trips) {
  ZEROED_TILE(128);
  ROLLED for (int k = 0; k < trips; k++) {
    add(&tile[2 * t], in[i + k]);
    if (in[i] > 0) add(&tile[2 * t + 1], k);
    __syncthreads();
    add(&d[i + k], take(&tile[2 * t]) * tile[2 * t + 1]);
  }
}

// EXPECT: !own-tile
KERNEL read_by_a_neighbour(const float *in, float *d) {
  ZEROED_TILE(65);
  add(&tile[t], in[i]);
  __syncthreads();
  add(&d[i], tile[t + 1]);
}

// EXPECT: !own-tile
KERNEL shared_by_two(const float *in, float *d) {
  ZEROED_TILE(64);
  add(&tile[t / 2], in[i]);
  __syncthreads();
  add(&d[i], tile[t / 2]);
}

// The address is one thread's at any time, but moves on with each trip.
// EXPECT: !own-tile
KERNEL moving_slot(const float *in, float *d, int trips) {
  ZEROED_TILE(128);
  ROLLED for (int k = 0; k < trips; k++) {
    add(&tile[t + k], in[i]);
    __syncthreads();
    add(&d[i], tile[t + k]);
    __syncthreads();
  }
}
