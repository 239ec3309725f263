// A stencil's lanes hand their contributions on, so that most slots get one atomic.
// RUN: %kernels %s %t --switch neighbours
#include "kernels.cuh"

// EXPECT: neighbours
// LAUNCH: grid=1 block=64 atomics=80
KERNEL three_points(const float *x, float *d) {
  int i = global_x();
  float seed = x[i];
  for (int k = 0; k < 3; k++) add(&d[i + k], (k + 1) * seed);
}

// A warp spans several rows, and has lanes off the edge.
// EXPECT: neighbours
// LAUNCH: grid=2,2 block=5,7
KERNEL five_points(const float *x, float *d, int width, int height) {
  int c = global_x(), r = global_y(), i = r * width + c;
  if (c < 1 || r < 1 || c >= width - 1 || r >= height - 1) return;
  float seed = x[i];
  add(&d[i - width], seed);
  add(&d[i - 1], 2 * seed);
  add(&d[i], -4 * seed);
  add(&d[i + 1], 3 * seed);
  add(&d[i + width], seed);
}

// An idle lane's NaN must reach no slot.
// EXPECT: neighbours
// LAUNCH: x=1,nan,2,2,nan,nan,1
KERNEL idle_lanes(const float *x, float *d) {
  int i = global_x();
  float seed = x[i];
  if (!(seed > 0)) return;
  add(&d[i], seed);
  add(&d[i + 2], -seed);
}

// EXPECT: neighbours
KERNEL backwards(const double *x_f64, double *d_f64) {
  int i = 1000 - global_x();
  double seed = x_f64[i];
  add(&d_f64[i], seed);
  add(&d_f64[i + 1], 2 * seed);
}

// EXPECT: !neighbours
KERNEL interleaved(float *d) {
  add(&d[2 * global_x()], 1);
  add(&d[2 * global_x() + 3], 2);
}

// EXPECT: !neighbours
KERNEL further_than_a_warp(float *d) {
  add(&d[global_x()], 1);
  add(&d[global_x() + 40], 2);
}
