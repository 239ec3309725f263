// The rewritten code has no use for the dynamic shared memory, but launches still ask for all there is.
// RUN: %{compile} && %{check}
// LAUNCH: {"kernel": "k", "grid": 1, "block": 64, "shared_bytes": 49152, "exact": true, "args": [
// LAUNCH:   {"name": "d", "type": "f32", "count": 1, "fill": "whole"}]}
// RUN: %shadowopt %t.ll -o - | FileCheck %s --implicit-check-not=shadowopt_scratch
// CHECK: shfl
#include "Inputs/prelude.cuh"

extern SHARED float tile[];

KERNEL k(float *d) {
  tile[THREAD] = 1;
  add(d, INDEX % 3);
}
