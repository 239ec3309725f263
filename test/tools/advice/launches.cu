// Following the advice for a guard that fails makes it pass, and sorted keys need fewer atomics.
// RUN: %kernels %s %t --options always-plain
#include "kernels.cuh"
#include "shadowopt/promises.cuh"

// ADVICE blockDim.y == 1
// ADVICE gridDim.z == 1
// FAILS: block=8,4 n=1 grid=1
// FAILS: grid=1,1,2 block=1 n=1
// PASSES: block=32 atomics=0
KERNEL along_x(float *d, int n) {
  if (global_x() < n) add(&d[global_x()], 1);
}

// ADVICE d_x and d_y do not overlap
// FAILS: e=d+1
KERNEL interleaved(float *d, float *e) {
  add(&d[2 * flat_id()], 1);
  add(&e[2 * flat_id()], 2);
}

// ALWAYS: e=d+1
// PASSES: atomics=0
KERNEL interleaved_apart(float *d, float *e) {
  shadowopt::apart(d, e);
  add(&d[2 * flat_id()], 1);
  add(&e[2 * flat_id()], 2);
}

// ADVICE d_x is a multiple of 16
// FAILS: d=x+1
// PASSES: d=x+4
KERNEL records(float *x, float *d) {
  for (int k = 0; k < 4; k++) add(&d[4 * flat_id() + k], k + 1);
}

// Of 256 updates, 4 are left.
// LAUNCH: grid=4 block=64 keys=sorted:4 atomics=16
KERNEL sorted(const int *keys, float *d) { add(&d[keys[global_x()]], 1); }
