// What each promise changes, beside the same kernel without it.

// DEFINE: %{compile} = %device -O3 -S -emit-llvm -fno-discard-value-names %s
// RUN: %{compile} -o %t.ll
// RUN: %{compile} -DPLAIN -o %t.plain.ll
// RUN: %shadowopt --always-plain %t.ll | FileCheck %s --check-prefixes=CHECK,PROMISED
// RUN: %shadowopt --always-plain %t.plain.ll | FileCheck %s --check-prefixes=CHECK,PLAIN

// Without the plugin the promises cost nothing.
// RUN: %device -O3 -S %s -o %t.ptx
// RUN: %device -O3 -S %s -DPLAIN -o - | diff - %t.ptx
// RUN: %device -O1 -S %s -o %t.ptx
// RUN: %device -O1 -S %s -DPLAIN -o - | diff - %t.ptx

#include "prelude.cuh"
#include "promised.cuh"

// CHECK-LABEL: define {{.*}} @scatter(
// PLAIN: atomicrmw
// PROMISED-NOT: atomicrmw
KERNEL scatter(const int *order, const float *x, float *sums) {
  PROMISE(apart(sums));
  int i = global_x();
  atomicAdd(&sums[UNIQUE(order[i])], x[i]);
}

// The shape and `apart` together leave nothing to test, so no fallback remains.
// CHECK-LABEL: define {{.*}} @two_sums(
// PLAIN: atomicrmw
// PROMISED-NOT: atomicrmw
KERNEL two_sums(float *a, float *b) {
  PROMISE(block_shape<256>());
  PROMISE(grid_shape<1024>());
  PROMISE(apart(a, b));
  int i = global_x();
  atomicAdd(&a[i], 1);
  atomicAdd(&b[i], 2);
}

// CHECK-LABEL: define {{.*}} @streams(
// PLAIN: store float
// PROMISED-NOT: store float
// PROMISED: atomicrmw
// PROMISED-NOT: store float
KERNEL streams(float *sums) {
  PROMISE(concurrent(sums));
  atomicAdd(&sums[global_x()], 1);
}

// CHECK-LABEL: define {{.*}} @untouched(
// PLAIN: store float
// PROMISED-NOT: store float
// PROMISED: atomicrmw
// PROMISED-NOT: store float
KERNEL untouched(float *sums) {
  PROMISE(leave_alone());
  atomicAdd(&sums[global_x()], 1);
}
