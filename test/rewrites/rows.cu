// A 2-D stencil's rows hand their contributions on through shared memory.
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
