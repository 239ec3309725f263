// A stack slot that is kept in a register is stored after the loop, where its variable would be dead.
// RUN: %{compile} && %{check}
// RUN: %shadowopt %t.ll -o - | FileCheck %s
// CHECK: shadowopt.fast:
// CHECK-NOT: call void @llvm.lifetime
// LAUNCH: {"kernel": "k", "grid": 2, "block": 8, "exact": true, "args": [
// LAUNCH:   {"name": "d", "type": "f32", "count": 16, "fill": "whole"},
// LAUNCH:   {"name": "x", "type": "f32", "count": 4, "fill": "whole"},
// LAUNCH:   {"name": "j", "type": "i32", "value": 5},
// LAUNCH:   {"name": "n", "type": "i32", "value": 4}]}
#include "Inputs/prelude.cuh"

KERNEL k(float *d, const float *x, int j, int n) {
  ROLLED for (int t = 0; t < n; t++) {
    float row[8];
    row[j] = x[t];
    row[2] = 1;
    add(&d[INDEX], row[j]);
  }
}
