// Promises survive the real Enzyme at every level, and leave its PTX as it was.
// REQUIRES: enzyme

// DEFINE: %{level} =
// DEFINE: %{compile} = %device %{level} -fplugin=%enzyme -S %s
// DEFINE: %{survives} = %{compile} -emit-llvm -o - | FileCheck %s && \
// DEFINE:   %{compile} -DPLAIN -o %t.ptx && %{compile} -o - | diff - %t.ptx
// REDEFINE: %{level} = -O0
// RUN: %{compile} -emit-llvm -o - | FileCheck %s
// REDEFINE: %{level} = -O1
// RUN: %{survives}
// REDEFINE: %{level} = -O2
// RUN: %{survives}
// REDEFINE: %{level} = -O3
// RUN: %{survives}

// CHECK-DAG: [[UNIQUE:@[.a-z0-9]+]] = {{.*}} c"shadowopt.unique\00"
// CHECK-DAG: [[APART:@[.a-z0-9]+]] = {{.*}} c"shadowopt.apart\00"
// CHECK-LABEL: define {{.*}} @gradient(
// CHECK: call {{.*}} @llvm.annotation.i64{{.*}} [[APART]],
// CHECK: call {{.*}} @llvm.annotation.i32{{.*}} [[UNIQUE]],
// CHECK: atomicrmw fadd

// RUN: env SHADOWOPT_OPTIONS=always-plain %{compile} -fpass-plugin=%plugin -emit-llvm -o - | not grep atomicrmw
// RUN: env SHADOWOPT_OPTIONS=always-plain %{compile} -fpass-plugin=%plugin -emit-llvm -DPLAIN -o - | grep atomicrmw

#include "prelude.cuh"
#include "promised.cuh"

DEVICE void permute(const float *x, const int *order, float *y, int n) {
  int i = global_x();
  if (i >= n) return;
  int j = UNIQUE(order[i]);
  y[i] = x[j] * x[j];
}

KERNEL gradient(const float *x, float *d_x, const int *order, float *y, float *d_y, int n) {
  PROMISE(block_shape<256>());
  PROMISE(grid_shape<0>());
  PROMISE(apart(d_x, d_y));
  GRADIENT(permute, DUP(x), CONST(order), DUP(y), CONST(n));
}
