// The threads of a block hand a stencil's contributions on through shared memory.
// RUN: %kernels %s %t --switch rows
#include "kernels.cuh"

// Threads off the edge still make the atomics that the rows beside them hand over.
// EXPECT: rows
// LAUNCH: grid=1 block=8,8 width=8 height=10 pitch=8 atomics=80
// LAUNCH: grid=2,2 block=5,7
// LAUNCH: grid=1,1,2 block=4,3,2
KERNEL vertical(const float *__restrict__ x, float *d, int width, int height, int pitch) {
  int c = global_x(), r = global_y() + 1, i = r * pitch + c;
  if (c >= width || r >= height - 1) return;
  float seed = x[i];
  add(&d[i - pitch], seed);
  add(&d[i], -2 * seed);
  add(&d[i + pitch], 3 * seed);
}

// These slots are in other planes, not other rows.
// EXPECT: !rows
KERNEL planes(const float *__restrict__ x, float *d, int width, int height, int n) {
  int i = global_y() * width + global_x() + n;
  if (global_x() >= width || global_y() >= height) return;
  add(&d[i - n], x[i]);
  add(&d[i], x[i]);
  add(&d[i + n], x[i]);
}

// The thread reads a slot after updating it, so the update cannot wait for the block.
// EXPECT: !rows
// LAUNCH: grid=1 block=9,1
KERNEL read_back(float *d, float *y, int pitch) {
  int i = (global_y() + 1) * pitch + global_x();
  add(&d[i - pitch], 1);
  add(&d[i], 2);
  add(&d[i + pitch], 3);
  y[i] = d[i];
}

// A shift along both axes at once.
// EXPECT: rows
// LAUNCH: grid=1 block=8,8 width=8 height=8 pitch=12 atomics=94
// LAUNCH: grid=2,2 block=9,3 width=17 height=5 pitch=20
KERNEL diagonal(const float *__restrict__ x, float *d, int width, int height, int pitch) {
  int c = global_x(), r = global_y(), i = (r + 1) * pitch + c + 1;
  if (c >= width || r >= height) return;
  float seed = x[i];
  add(&d[i - pitch - 1], -seed);
  add(&d[i], seed + 1);
  add(&d[i + pitch + 1], 3 * seed);
}

// Six operands of three types take one round in a small block, several in a large one, and none in the
// largest.
// EXPECT: rows
// LAUNCH: grid=1 block=8,8 width=8 height=8 pitch=8 atomics=240
// LAUNCH: grid=1 block=16,10 width=15 height=10 pitch=16
// LAUNCH: grid=1 block=32,16 width=32 height=16 pitch=32 atomics=1728
// LAUNCH: grid=1 block=32,32 width=30 height=31 pitch=32
KERNEL fields(const float *__restrict__ x, float *__restrict__ d, double *__restrict__ d_f64,
              _Float16 *__restrict__ d_f16, int width, int height, int pitch) {
  int c = global_x(), r = global_y(), i = (r + 1) * pitch + c;
  if (c >= width || r >= height) return;
  float seed = x[i];
#pragma unroll
  for (int k = -1; k <= 1; k++) {
    add(&d[i + k * pitch], seed + k);
    add(&d_f64[i + k * pitch], seed - k);
    add(&d_f16[i + k * pitch], seed + 2 * k);
  }
}

// Each point has a condition of its own, and no slot outside the field may be touched.
// EXPECT: rows
// LAUNCH: grid=1 block=8,8 width=8 height=8 atomics=64
// LAUNCH: grid=2,2 block=8,5 width=13 height=7
// LAUNCH: width=0 d=null atomics=0
KERNEL walls(const float *__restrict__ x, float *d, int width, int height) {
  int c = global_x(), r = global_y(), i = r * width + c;
  if (c >= width || r >= height) return;
  float seed = x[i];
#pragma unroll
  for (int k = 0; k < 9; k++)
    if (int across = c + k % 3 - 1, down = r + k / 3 - 1;
        across >= 0 && across < width && down >= 0 && down < height)
      add(&d[down * width + across], (k - 4.5f) * 2 * seed);
}

// The halo of a long star gets one atomic for each slot. A block shorter than the star keeps those of that
// axis.
// EXPECT: rows
// LAUNCH: grid=1 block=8,4,4 width=8 height=4 n=4 atomics=512
// LAUNCH: grid=2,2,2 block=5,3,7 width=9 height=5 n=11
// LAUNCH: grid=1,1,2 block=8,8,2 width=8 height=8 n=3
KERNEL star(const float *__restrict__ x, float *d, int width, int height, int n) {
  int c = global_x(), r = global_y(), z = global_z(), plane = width * (height + 6);
  if (c >= width || r >= height || z >= n) return;
  int i = (z + 3) * plane + (r + 3) * width + c;
  float seed = x[i];
#pragma unroll
  for (int k = -3; k <= 3; k++) {
    add(&d[i + k * width], (k + 5) * seed);
    add(&d[i + k * plane], (k - 5) * seed);
  }
}

// The rows that the pitch is made of are constants.
// EXPECT: rows
// LAUNCH: grid=1 block=8,8 atomics=94
KERNEL fixed_pitch(const float *__restrict__ x, float *d) {
  int i = (threadIdx.y + 1) * 64 + threadIdx.x + 1;
  add(&d[i - 63], x[i]);
  add(&d[i], x[i]);
  add(&d[i + 63], x[i]);
}

// Few threads may have anything to hand over, and all would wait for them.
// EXPECT: !rows
KERNEL chosen(const float *__restrict__ x, float *d, int pitch) {
  int i = (global_y() + 1) * pitch + global_x();
  if (x[i] < 2) return;
  add(&d[i - pitch], x[i]);
  add(&d[i], x[i]);
  add(&d[i + pitch], x[i]);
}

// Each row has a pitch of its own, so the thread below has another centre.
// EXPECT: !rows
KERNEL ragged(const float *__restrict__ x, const int *__restrict__ keys, float *d) {
  int pitch = keys[global_y()], i = (global_y() + 1) * pitch + global_x();
  add(&d[i - pitch], x[i]);
  add(&d[i], x[i]);
  add(&d[i + pitch], x[i]);
}
