// Images and volumes, with constant and run-time pitches.
// RUN: %kernels %s %t --options always-plain
#include "kernels.cuh"

// PASSES: grid=2,2 block=8,5 atomics=0
// FAILS: grid=2,2 block=8,5,2
KERNEL dense(float *d, int width, int height) {
  int x = global_x(), y = global_y();
  if (x < width && y < height) add(&d[y * width + x], 1);
}

// PASSES: grid=2,2 block=8,5 width=9 pitch=9 atomics=0
// FAILS: grid=2,2 block=8,5 width=9 pitch=8
// FAILS: grid=2,2 block=8,5 pitch=0
KERNEL pitched(float *d, int width, int height, int pitch) {
  int x = global_x(), y = global_y();
  if (x < width && y < height) add(&d[y * pitch + x], 1);
}

// PASSES: grid=2,2 block=8,5 atomics=0
KERNEL transposed(float *d, int width, int height) {
  int x = global_x(), y = global_y();
  if (x < width && y < height) add(&d[x * height + y], 1);
}

// PASSES: grid=2,2 block=8,5 atomics=0
// FAILS: grid=1,2 block=513
KERNEL constant_pitch(float *d) { add(&d[global_y() * 512 + global_x()], 1); }

// PASSES: grid=2,2 block=8,5 atomics=0
KERNEL pitch_of_the_grid(float *d) { add(&d[global_y() * (gridDim.x * blockDim.x) + global_x()], 1); }

// PASSES: grid=2,2,2 block=7,5,3 atomics=0
KERNEL volume(float *d, int width, int height) {
  int x = global_x(), y = global_y();
  if (x < width && y < height) add(&d[(global_z() * height + y) * width + x], 1);
}

// PASSES: grid=2,2,2 block=7,5,3 n=84 atomics=0
// FAILS: grid=2,2,2 block=7,5,3 n=72
KERNEL pitched_volume(float *d, int width, int height, int pitch, int n) {
  int x = global_x(), y = global_y();
  if (x < width && y < height) add(&d[global_z() * n + y * pitch + x], 1);
}

// PASSES: grid=2,2 block=8,5 atomics=0
KERNEL channels(float *d, int width, int height) {
  int x = global_x(), y = global_y();
  if (x >= width || y >= height) return;
  for (int c = 0; c < 3; c++) add(&d[(y * width + x) * 3 + c], c + 1);
}

// LAUNCH: grid=2,2,2 block=7,5,3 atomics=0
KERNEL flat(float *d) { add(&d[flat_id()], 1); }

// An assumption gives a range as a branch does.
// PASSES: grid=1,2 block=12,5 atomics=0
// ALWAYS: pitch=120
KERNEL assumed(float *d, int pitch) {
  int x = global_x();
  __builtin_assume(x < pitch);
  add(&d[global_y() * pitch + x], 1);
}
