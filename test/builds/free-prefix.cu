// A bound on a kernel whose callee is compiled apart fails the link, whatever the callee's name starts with.
// DEFINE: %{caller} = %{plain} -fgpu-rdc -fpass-plugin=%plugin %s -o -
// RUN: %{caller} -DNAME=free_energy | FileCheck %s --implicit-check-not=.max
// RUN: %{estimating} %{caller} -DNAME=free_energy | FileCheck %s --implicit-check-not=.max
// RUN: %{estimating} %{caller} -DNAME=mallocate | FileCheck %s --implicit-check-not=.max
// RUN: %{estimating} %{caller} -DNAME=vprintf_all | FileCheck %s --implicit-check-not=.max
// CHECK: .entry gradient(

// The same kernel is bounded where the callee is CUDA's own.
// RUN: %{estimating} %{caller} -DNAME=__nv_energy | FileCheck %s --check-prefix=BOUNDED
// BOUNDED: .maxnreg 64
#include "prelude.cuh"

extern "C" __device__ float NAME(float x) __attribute__((const));

KERNEL gradient(float *d_x, float *d_y, int n) {
  int i = global_x();
#pragma unroll
  for (int k = 0; k < 48; k++) {
    float g = d_y[k * n + i];
    d_y[k * n + i] = 0;
    atomicAdd(&d_x[k * n + i], g * NAME(n));
  }
}
