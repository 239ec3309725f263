// Each side of the branch holds 40 floats, and never both. The input fits 1,024 threads, so the output must.
// RUN: %{compile} && %shadowopt %t.ll -o - | FileCheck %s
// CHECK: maxnreg"{{="|, i32 }}64
#include "Inputs/prelude.cuh"

KERNEL k(const float *x, volatile float *out, float *d, int side) {
  float v[40];
  if (side) {
#pragma unroll
    for (int j = 0; j < 40; j++) v[j] = ((const volatile float *)x)[40 * INDEX + j];
  } else {
#pragma unroll
    for (int j = 0; j < 40; j++) v[j] = 2 * x[INDEX + j];
    out[1] = 0;
  }
#pragma unroll
  for (int j = 0; j < 40; j++) out[INDEX] = v[j];
  add(d, 1);
}
