// A scatter into a shared tile becomes a gather.
// RUN: %kernels %s %t --switch transpose
#include "tiles.cuh"

// Two atomics for each of the 3 * 64 threads are left.
// EXPECT: transpose
// PASSES: block=8,8 atomics=384
// FAILS: block=8,4
// FAILS: block=7,8
KERNEL product(const float *in, float *d, float *e) {
  PLANE(8);
  TILES(float, 8, 8);
  UNROLLED for (int k = 0; k < 8; k++) add(&d_a[y][k], g * b[k][x]), add(&d_b[k][x], g * a[y][k]);
  PASS_ON(d, e);
}

// EXPECT: transpose
// PASSES: block=8,8 atomics=384
KERNEL padded_distances(const double *in_f64, double *d_f64, double *e_f64) {
  const double *in = in_f64;
  PLANE(8);
  TILES(double, 8, 9);
  UNROLLED for (int k = 0; k < 8; k++) {
    double gap = g * (a[y][k] - b[k][x]);
    add(&d_a[y][k], gap), add(&d_b[k][x], -gap);
  }
  PASS_ON(d_f64, e_f64);
}

// EXPECT: transpose
// PASSES: block=4,4 in_f16=1,-1,2,0,1 atomics=96
KERNEL halves_through_floats(const _Float16 *in_f16, _Float16 *d_f16, _Float16 *e_f16) {
  const _Float16 *in = in_f16;
  PLANE(4);
  TILES(_Float16, 4, 4);
  float wide = g + 1.f;
  UNROLLED for (int k = 0; k < 4; k++) add(&d_a[y][k], wide * b[k][x]), add(&d_b[k][x], wide * a[y][k]);
  PASS_ON(d_f16, e_f16);
}

// EXPECT: transpose
// PASSES: block=64 atomics=384
// FAILS: block=40
KERNEL folded_block(const float *in, float *d, float *e) {
  if (blockDim.x > 64 || blockDim.y > 1 || blockDim.z > 1) return;
  unsigned x = threadIdx.x % 8, y = threadIdx.x / 8, i = blockIdx.x * 64 + threadIdx.x;
  TILES(float, 8, 8);
  UNROLLED for (int k = 0; k < 8; k++) add(&d_a[y][k], g * b[k][x]), add(&d_b[k][x], g * a[y][k]);
  PASS_ON(d, e);
}

// LLVM writes a row's last element as `t | 7`. The footprint of `d` must end with its last row.
// EXPECT: transpose
// PASSES: block=64 e=d+708 atomics=64
// ALWAYS: grid=1
KERNEL flat_tiles(const float *in, float *d, float *e) {
  if (blockDim.x != 64 || blockDim.y > 1 || blockDim.z > 1) return;
  __shared__ float a[64], d_a[64];
  unsigned t = threadIdx.x, x = t % 8, y = t / 8;
  a[t] = in[t], d_a[t] = 0;
  __syncthreads();
  float g = in[t + 64];
  UNROLLED for (int k = 0; k < 8; k++) add(&d_a[y * 8 + k], g * a[k * 8 + x]);
  __syncthreads();
  d[y * 100 + x] = d_a[t];
  add(&d[y * 100 + x], e[t]);
}

// EXPECT: transpose
// PASSES: block=8,8 atomics=384
KERNEL tiles_overwritten(const float *in, float *d, float *e) {
  PLANE(8);
  TILES(float, 8, 8);
  float row[8], column[8];
  UNROLLED for (int k = 0; k < 8; k++) row[k] = a[y][k], column[k] = b[k][x];
  __syncthreads();
  a[y][x] = b[y][x] = 7;
  UNROLLED for (int k = 0; k < 8; k++) add(&d_a[y][k], g * column[k]), add(&d_b[k][x], g * row[k]);
  PASS_ON(d, e);
}

// The addends have no common form, and only six threads of a column get a slot.
// EXPECT: transpose
// PASSES: block=8,8 atomics=528
KERNEL any_addends(const float *in, float *d, float *e) {
  PLANE(8);
  TILES(float, 8, 8);
  UNROLLED for (int k = 0; k < 8; k++) g += a[y][k] + b[k][x];
  UNROLLED for (int k = 1; k < 7; k++) add(&d_b[k][x], g * in[i + 5 * k] + k);
  PASS_ON(d, e);
}

// EXPECT: transpose
// PASSES: block=8,8 atomics=384
KERNEL any_addends_along_x(const float *in, float *d, float *e) {
  PLANE(8);
  TILES(float, 8, 8);
  UNROLLED for (int k = 0; k < 8; k++) g += a[y][k] + b[k][x];
  UNROLLED for (int k = 0; k < 8; k++) add(&d_a[y][k], g * in[i + 5 * k] + k);
  PASS_ON(d, e);
}

// A row of six threads may lie in two warps.
// EXPECT: !transpose
// LAUNCH: block=6,6
KERNEL any_addends_in_odd_rows(const float *in, float *d, float *e) {
  PLANE(6);
  TILES(float, 6, 6);
  UNROLLED for (int k = 0; k < 6; k++) g += a[y][k] + b[k][x];
  UNROLLED for (int k = 0; k < 6; k++) add(&d_a[y][k], g * in[i + 5 * k] + k);
  PASS_ON(d, e);
}

// Half of the row is read before the tile changes, and half after.
// EXPECT: transpose
// PASSES: block=8,8
KERNEL tile_changes_midway(const float *in, float *d, float *e) {
  PLANE(8);
  TILES(float, 8, 8);
  float row[8];
  UNROLLED for (int k = 0; k < 8; k++) row[k] = a[y][k], g += row[k] + b[k][x];
  __syncthreads();
  a[y][x] = g;
  __syncthreads();
  UNROLLED for (int k = 4; k < 8; k++) row[k] = a[y][k];
  UNROLLED for (int k = 0; k < 8; k++) add(&d_b[k][x], g * row[k]);
  PASS_ON(d, e);
}

// EXPECT: !transpose
// LAUNCH: block=8,8
KERNEL by_some_threads(const float *in, float *d, float *e) {
  PLANE(8);
  TILES(float, 8, 8);
  if (g > 0) UNROLLED for (int k = 0; k < 8; k++) add(&d_a[y][k], g * b[k][x]), add(&d_b[k][x], g * a[y][k]);
  PASS_ON(d, e);
}

// The updates cannot wait.
// EXPECT: !transpose
// LAUNCH: block=8,8
KERNEL before_a_fence(const float *in, float *d, float *e) {
  PLANE(8);
  TILES(float, 8, 8);
  UNROLLED for (int k = 0; k < 8; k++) add(&d_a[y][k], g * b[k][x]), add(&d_b[k][x], g * a[y][k]);
  __nvvm_membar_gl();
  PASS_ON(d, e);
}

// No column is read whole, so a block of fewer rows is as ordinary as one of eight.
// EXPECT: !transpose
// LAUNCH: block=8,3
KERNEL any_number_of_rows(const float *in, float *d, float *e) {
  PLANE(8);
  TILES(float, 8, 8);
  UNROLLED for (int k = 0; k < 8; k++) add(&d_a[y][k], g * a[y][k]);
  PASS_ON(d, e);
}
