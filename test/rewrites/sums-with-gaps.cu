// A warp that is expected to lose lanes to its data sums the others in five straight steps.
// RUN: %kernels %s %t --switch warp-sum
// RUN: FileCheck %s < %t.out.ll
#include "kernels.cuh"

// CHECK-LABEL: @ragged(
// CHECK: @llvm.ctlz.i32
// EXPECT: warp-sum
// LAUNCH: keys=random:12 block=64
// LAUNCH: keys=sorted:9 block=7,5
KERNEL ragged(const float *__restrict__ x, const int *__restrict__ keys, float *d) {
  ROLLED for (int k = 0; k < (keys[flat_id()] & 15); k++) add(&d[k], x[flat_id() + k]);
}

// Only the last warp of the grid has gaps.
// CHECK-LABEL: @even(
// CHECK-NOT: @llvm.ctlz.i32
// CHECK: {{^[}]}}
// EXPECT: warp-sum
KERNEL even(const float *__restrict__ x, float *d, int trips, int n) {
  if (flat_id() >= n) return;
  ROLLED for (int k = 0; k < trips; k++) add(&d[k], x[flat_id() + k]);
}
