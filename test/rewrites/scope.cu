// The atomics that remain need only be atomic on this device. LLVM 19 has no such scope.
// REQUIRES: llvm-22
// RUN: %kernels %s %t --switch scope
// RUN: FileCheck %s < %t.out.ll
#include "kernels.cuh"
#include <shadowopt/promises.cuh>

// CHECK-LABEL: @alone(
// CHECK: atomicrmw fadd {{.*}} syncscope("device")
// EXPECT: scope
KERNEL alone(const float *x, float *d) { add(d, x[flat_id()]); }

// CHECK-LABEL: @with_other_devices(
// CHECK-NOT: syncscope("device")
// EXPECT: !scope
KERNEL with_other_devices(const float *x, float *d) {
  shadowopt::concurrent(d);
  add(d, x[flat_id()]);
}
