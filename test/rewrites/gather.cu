// Updates of neighbouring slots, each behind the same test, come together in one block.
// RUN: %kernels %s %t --switch gather
#include "kernels.cuh"

// The test of both signs is one `or` in the IR, and must still bound the index.
// EXPECT: gather vector
// PASSES: width=5 height=3
KERNEL channels(const int *keys, const float *x, float *d, float *e, int width, int height, int n) {
  int i = global_x();
  if (i >= n) return;
  int column = keys[2 * i] - 1, row = keys[2 * i + 1] - 2;
  bool inside = (column | row) >= 0 & column < width & row < height;
#pragma unroll
  for (int c = 0; c < 4; c++) {
    float seed = take(&e[4 * i + c]);
    if (inside) add(&d[(row * width + column) * 4 + c], seed);
    if (x[4 * i + c] > 0) e[4 * i + c] = 1;
  }
}

// EXPECT: !gather
KERNEL other_conditions(const int *__restrict__ keys, const float *__restrict__ x, float *d) {
  int i = flat_id();
#pragma unroll
  for (int c = 0; c < 2; c++)
    if (x[2 * i + c] > 0) add(&d[2 * keys[i] + c], 1);
}

// The first update is read before the second.
// EXPECT: !gather
KERNEL read_between(const float *__restrict__ x, float *d, float *y) {
  int i = flat_id();
  bool inside = x[i] > 0;
  if (inside) add(&d[2 * i], 1);
  if (x[i + 1] > 0) y[i] = d[2 * i];
  if (inside) add(&d[2 * i + 1], 1);
}

// A thread may leave between the two.
// EXPECT: !gather
KERNEL exit_between(const float *__restrict__ x, float *d, float *__restrict__ y) {
  int i = flat_id();
  bool inside = x[i] > 0;
  if (inside) add(&d[2 * i], 1);
  if (x[i + 1] > 0) y[i] = 1;
  if (x[i + 2] > 0) return;
  if (x[i + 3] > 0) y[i] = 2;
  if (inside) add(&d[2 * i + 1], 1);
}
