// Under -fgpu-rdc, ptxas rejects a kernel whose register bound a visible callee exceeds. Neither side of the
// guard may keep such a call, and where one must stay there is no bound.
// REQUIRES: ptxas
// RUN: %{compile} -fgpu-rdc && env SHADOWOPT_PTXAS=%ptxas %shadowopt %t.ll -o %t.out.ll
// RUN: FileCheck %s < %t.out.ll
// RUN: %llc -mcpu=sm_90 -mattr=+ptx84 %t.out.ll -o %t.ptx && ptxas -c -arch=sm_90 %t.ptx -o %t.cubin
#include "Inputs/prelude.cuh"

#define APART __attribute__((device, noinline))
#define EACH_OF_100 _Pragma("unroll") for (int j = 0; j < 100; j++)

APART float wide(float seed, int n) {
  float v[100], sum = 0;
  EACH_OF_100 v[j] = seed + j;
  ROLLED for (int t = 0; t < n; t++) EACH_OF_100 v[j] = v[j] * v[(j + 7) % 100] + 1;
  EACH_OF_100 sum += v[j];
  return sum;
}

APART float recursive(float *x, int n) { return n ? wide(recursive(x + 1, n - 1) * (*x += 1), n) : 0; }

// CHECK-LABEL: define {{.*}}@guarded(
// CHECK: shadowopt.fast:
KERNEL guarded(float *d, float *seed, int n) {
  float g = seed[INDEX];
  seed[INDEX] = 0;
  add(&seed[INDEX], wide(g, n) * d[INDEX]);
}

// CHECK-LABEL: define {{.*}}@keeps_call(
// CHECK: prmt
KERNEL keeps_call(float *x, float *d, float *seed, int n) {
  float v = recursive(x, n), g = seed[INDEX];
  seed[INDEX] = 0;
  add(&d[INDEX], v * g);
}
