// An output that is not wanted takes the work that feeds only it along.

// RUN: %device -O3 -S -fpass-plugin=%plugin %s -DPLAIN -o - | FileCheck %s --check-prefix=PLAIN
// RUN: %device -O3 -S -fpass-plugin=%plugin %s -o - | FileCheck %s --implicit-check-not=div.rn
// PLAIN: div.rn
// CHECK: add{{.*}}.f32

#include "prelude.cuh"
#include "promised.cuh"

KERNEL discarded(const float *__restrict__ x, float *__restrict__ y, float *__restrict__ sums) {
  PROMISE(unwanted(y));
  int i = global_x();
  y[i] = 3 / x[i];
  atomicAdd(&sums[i], x[i]);
}
