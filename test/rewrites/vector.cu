// Adjacent accesses become one, and still work on a base that is not aligned for it.
// RUN: %kernels %s %t --switch vector --options no-table
// RUN: FileCheck %s < %t.out.ll
// RUN: %kernels %s %t --arch sm_80 --case OLD --options no-table
// RUN: not grep 'red.*\.v[24]\.f32' %t.out.ll
#include "kernels.cuh"

// CHECK-LABEL: @record(
// CHECK: load <4 x float>
// CHECK: store <4 x float>
// EXPECT: vector plain
// PASSES: atomics=0
// FAILS: d=x+1001
// OLD-EXPECT: vector plain
KERNEL record(const float *x, float *d) {
  int i = global_x();
  for (int k = 0; k < 4; k++) add(&d[4 * i + k], x[4 * i + k]);
}

// CHECK-LABEL: @gathered_record(
// CHECK: red.global.add.v4.f32
// EXPECT: vector
// LAUNCH: keys=sorted:256 atomics=120
// LAUNCH: d=x+1001
// LAUNCH: d=x+1002
// LAUNCH: keys=sorted:256 d=x+1003
KERNEL gathered_record(const int *keys, const float *x, float *d) {
  float *row = d + 4 * keys[flat_id()];
  for (int k = 0; k < 4; k++) add(&row[k], k + 1);
}

// EXPECT: !vector
KERNEL gaps(float *d) {
  for (int k = 0; k < 4; k++) add(&d[8 * global_x() + 2 * k], k + 1);
}

// EXPECT: !vector
KERNEL read_between(float *d, float *out) {
  float *pair = d + 2 * flat_id();
  add(&pair[0], 1);
  float seen = pair[0];
  __nvvm_membar_gl();
  add(&pair[1], seen);
}

// Three slots are a pair and a single one, whichever way each lane's record is aligned.
// CHECK-LABEL: @odd_record(
// CHECK: red.global.add.v2.f32
// CHECK-NOT: red.global.add.v2.f32
// CHECK: {{^}$}}
// EXPECT: vector
// LAUNCH: keys=sorted:256 atomics=240
// LAUNCH: keys=sorted:256 d=x+1001 atomics=240
KERNEL odd_record(const int *keys, const float *x, float *d) {
  float *row = d + 3L * keys[flat_id()];
  for (int k = 0; k < 3; k++) add(&row[k], k + 1);
}
