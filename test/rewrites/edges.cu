// Away from the edges, a clamped stencil is handed on like any other.
// RUN: %kernels %s %t --switch edges
#include "kernels.cuh"

template <class T> DEVICE T clamp(T i, T low, T high) { return i < low ? low : i > high ? high : i; }

// EXPECT: edges rows !match
// PASSES: grid=2,2 block=16,8 width=32 height=16 atomics=1000
// LAUNCH: grid=2,2 block=16,8 width=29 height=13
// LAUNCH: grid=2,2 block=16,8 width=1 height=1
KERNEL five_points(const double *x_f64, double *d_f64, int width, int height) {
  int i = global_x(), j = global_y();
  if (i >= width || j >= height) return;
  auto at = [&](int a, int b) { return &d_f64[clamp(b, 0, height - 1) * width + clamp(a, 0, width - 1)]; };
  double seed = x_f64[j * width + i];
  add(at(i, j), -4 * seed);
  add(at(i - 1, j), seed);
  add(at(i + 1, j), 2 * seed);
  add(at(i, j - 1), 3 * seed);
  add(at(i, j + 1), 5 * seed);
}

// EXPECT: edges rows !match
// PASSES: grid=2 block=64 n=128 atomics=160
// LAUNCH: n=1
KERNEL unsigned_line(const double *x_f64, double *d_f64, size_t n) {
  size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  add(&d_f64[i > 0 ? i - 1 : i], x_f64[i]);
  add(&d_f64[i], 2);
  add(&d_f64[i + 1 < n - 1 ? i + 1 : n - 1], 3 * x_f64[i]);
}

// In a loop the block cannot meet, but the lanes have no reason to either.
// EXPECT: !edges !match
KERNEL in_a_loop(const double *x_f64, double *d_f64, int n) {
  for (int i = global_x(); i < n; i += blockDim.x * gridDim.x) {
    add(&d_f64[clamp(i - 1, 0, n - 1)], x_f64[i]);
    add(&d_f64[clamp(i + 1, 0, n - 1)], 2);
    add(&d_f64[i], 3);
  }
}

// Most threads may be at the edge of a last bin.
// EXPECT: !edges match
KERNEL last_bin(const double *x_f64, double *d_f64, int width) {
  add(&d_f64[clamp(global_x(), 0, width)], x_f64[global_x()]);
}

// EXPECT: !edges
KERNEL clamped_keys(const int *keys, double *d_f64, int width) {
  for (int k = -1; k <= 1; k++) add(&d_f64[clamp(keys[global_x()] + k, 0, width)], 1);
}

// A view that is indexed by the parts of a flat id, each clamped and then wrapped.
// EXPECT: !match
// ALWAYS: rows=12 columns=1
KERNEL flat_id_of_a_view(double *d_f64, int n, int width, int height, int rows, int columns) {
  int t = global_x(), i = t / width, j = t % width;
  if (t >= n) return;
  for (int k = -1; k <= 1; k++) {
    int row = clamp(i + k, 0, height - 1), column = clamp(j - k, 0, width - 1);
    add(&d_f64[(row < 0 ? row + height : row) * rows + column * columns], k + 3);
  }
}

// With a negative size the two ways to write a clamp differ.
// EXPECT: edges
// PASSES: width=200
// FAILS: width=-3
KERNEL empty_range(const double *x_f64, double *d_f64, int width) {
  for (int k = -1; k <= 1; k++)
    add(&d_f64[8 + clamp((int)threadIdx.x + k, 0, width)], x_f64[global_x() + k + 1]);
}

// The branches would cost more than such atomics do.
// EXPECT: !edges !match
KERNEL floats(const float *x, float *d, int n) {
  int i = global_x();
  if (i >= n) return;
  for (int k = -1; k <= 1; k++) add(&d[clamp(i + k, 0, n - 1)], x[i] + k);
}
