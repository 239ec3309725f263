// The guard asks nothing that an ordinary launch cannot give.
// RUN: %kernels %s %t
// RUN: FileCheck %s < %t.txt --implicit-check-not='pitch*height <='
// RUN: FileCheck %s --check-prefix=WIDE < %t.out.ll --implicit-check-not='{{(div|rem) i(128|512)}}'
// RUN: %kernels %s %t.both --case BOTH --options always-plain
#include "kernels.cuh"

// Had the loaded bounds their type's whole range, the rows would have none left.
// PASSES: keys=sorted:12
KERNEL loaded_bounds(float *d, float *e, float *y, const float *__restrict__ x, const int *__restrict__ keys,
                     int width, int height, int pitch) {
  int k = global_x(), row = k / width, part = k % width;
  if (row >= height) return;
  y[k] = 1;
  float seed = take(e + k);
  ROLLED for (int j = keys[part]; j < keys[part + 1]; j++) {
    int at = (unsigned)(row * pitch) + j;
    add(d + at, seed * x[at]);
  }
}

// The load could pass the store if the first half of the buffer were long enough. That small gain must not
// cost the loop its register.
// CHECK: small_gain: e applied {{.*}} summed in a register across the loop
// ALWAYS: pitch=200
// EXPECT: promote
// PASSES: grid=1 block=32 n=32 pitch=40 atomics=1
KERNEL small_gain(float *y, float *e, const float *x, int n, int pitch, int trips) {
  int i = global_x();
  if (i >= n) return;
  y[i] = 1;
  float v = y[pitch + 2 * i];
  ROLLED for (int t = 0; t < trips; t++) add(e, v * x[t]);
}

// All that is known of the row is its range, which would keep the index from wrapping only in rows of 7.
// PASSES: grid=1 block=32,2 width=32 height=4
KERNEL scrambled_row(float *__restrict__ d, double *__restrict__ e_f64, const float *__restrict__ x,
                     int width, int height) {
  int column = global_x(), row = global_y();
  if (column >= width || row >= height) return;
  unsigned at = (unsigned)(row ^ 2) * width + column;
  for (int k = 0; k < 3; k++) add(d + (int)(at + k), x[k]);
  add(e_f64 + row * width + column, x[3]);
}

// A footprint that may span more than 64 bits before it is divided.
// WIDE: @wide_quotient(
// WIDE: shadowopt.fast:
// PASSES: n=100 width=3 pitch=8 atomics=3
// FAILS: n=100 width=3 pitch=8 d=x+1
KERNEL wide_quotient(float *d, const char *x, long n, long width, long pitch) {
  ROLLED for (long t = blockIdx.x * (long)blockDim.x + threadIdx.x; t < n; t += blockDim.x * (long)gridDim.x)
      add(d, *(const float *)(x + t / width * pitch));
}

// Each buffer is private under one of two conditions that no launch meets together. The first gets its own.
// BOTH-PASSES: grid=2 block=32 width=12 pitch=40 atomics=64
KERNEL opposite_orders(float *__restrict__ d, float *__restrict__ e, int width, int pitch) {
  int x = threadIdx.x, y = blockIdx.x;
  if (x < width) add(d + y * pitch + x, 1);
  if (x <= pitch) add(e + y * width + x, 1);
}

// The odd trip of the unrolled loop does not run, so the buffer that follows `e` at once is no overlap.
// EXPECT: guard
// PASSES: grid=1 block=32 trips=8 d=e+8
// PASSES: grid=1 block=32 trips=9 d=e+9
KERNEL odd_trip(float *d, const float *e, int trips) {
  float seed = (float)threadIdx.x;
#pragma unroll 2
  for (int k = 0; k < trips; k++) add(&d[k], seed * e[k]);
}

// The loop has no bound, so only a pitch of a few thousand would keep its 64-bit index from wrapping.
// PASSES: pitch=5000 grid=1 block=32 keys=3,
KERNEL endless_rows(float *__restrict__ d, float *__restrict__ e, const int *__restrict__ keys, long pitch) {
  long k = 0;
  ROLLED do add(d + (k * pitch + global_x()), take(e + global_x()) + 1);
  while (keys[k] > ++k);
}

// Only the luck of a remainder would keep the threads apart in `d`, and `e` must not depend on that.
// BOTH-PASSES: grid=1 block=32 trips=7 atomics=224
KERNEL leftover_trips(float *__restrict__ d, float *__restrict__ e, unsigned trips) {
  ROLLED for (unsigned k = 0; k < trips % 8; k++) add(d + 5 * global_x() + k, 1);
  add(e + global_x(), 1);
}
