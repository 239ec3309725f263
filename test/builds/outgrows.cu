// A kernel that fits with no set of rewrites stays as it was. This ptxas gives the input 72 registers, and
// any result 80, or else spills.
// RUN: %{plain} %s -emit-llvm -o %t.ll
// RUN: env SHADOWOPT_PTXAS=%S/Inputs/stingy-ptxas %shadowopt %t.ll -o %t.out.ll --report=table | FileCheck %s
// CHECK: 0 of 2 accumulations rewritten
// CHECK-DAG: registers {{ *}}all rewrites are off
// CHECK-DAG: registers {{ *}}stays atomic: the rewritten kernel would not fit
// RUN: llvm-diff %t.ll %t.out.ll
// RUN: not grep -E 'shadowopt|maxnreg' %t.out.ll
#include "prelude.cuh"

KERNEL gradient(const volatile float *x, float *d_x, float *d_w) {
  float v[40], sum = 0;
#pragma unroll
  for (int k = 0; k < 40; k++) v[k] = x[k];
#pragma unroll
  for (int k = 0; k < 40; k++) sum = sum * v[39 - k] + 1;
  atomicAdd(d_w, sum);
  __attribute__((shared)) static float tile[64];
  atomicAdd(&tile[threadIdx.x], sum);
  d_x[global_x()] = tile[threadIdx.x];
}
