// The size of a launch fits 64 bits, as no block has over 1,024 threads. So its guard needs no wider numbers.
// RUN: %kernels %s %t
// RUN: FileCheck %s --implicit-check-not=' i128' < %t.out.ll
#include "kernels.cuh"

// CHECK: shadowopt.guard:
// PASSES: grid=2,2 block=8,5
KERNEL plane(const float *x, float *y, float *e, float *d) {
  long i = (long)global_y() * gridDim.x * blockDim.x + global_x();
  y[i] = x[i];
  add(d, take(&e[i]));
}
