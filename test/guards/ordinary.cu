// The guard asks nothing that an ordinary launch cannot give.
// RUN: %kernels %s %t
// RUN: FileCheck %s < %t.txt --implicit-check-not='pitch*height <='
// RUN: FileCheck %s --check-prefix=WIDE < %t.out.ll --implicit-check-not='{{(div|rem) i(128|512)}}'
#include "kernels.cuh"

// Had the loaded bounds their type's whole range, the rows would have none left.
// PASSES: keys=sorted:12
KERNEL loaded_bounds(float *d, float *e, float *y, const float *__restrict__ x, const int *__restrict__ keys,
                     int width, int height, int pitch) {
  int k = flat_id(), row = k / width, part = k % width;
  if (row >= height) return;
  y[k] = 1;
  float seed = take(e + k);
  ROLLED for (int j = keys[part]; j < keys[part + 1]; j++)
      add(d + row * pitch + j, seed * x[row * pitch + j]);
}

// The load could pass the store if the first half of the buffer were long enough. That small gain must not
// cost the loop its register.
// CHECK: small_gain: e applied {{.*}} summed in a register across the loop
// EXPECT: promote
// PASSES: grid=1 block=32 width=32 height=0 atomics=1
KERNEL small_gain(float *y, float *e, const float *x, int width, int height, int trips) {
  int i = flat_id();
  y[2 * i + 2 * width] = 1;
  float v = y[2 * i + 2 * height + 1];
  ROLLED for (int t = 0; t < trips; t++) add(e, v * x[t]);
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
