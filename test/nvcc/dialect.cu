// What nvcc takes and clang alone refuses, or builds otherwise.
// REQUIRES: cuda-toolkit
// RUN: %install
// RUN: %stand_in -arch=sm_90 --extended-lambda -I%S/Inputs %s -keep -o program 2>&1 | count 0
// RUN: FileCheck %s < dialect.compute_90.ptx
// RUN: ./program | FileCheck %s --check-prefix=HOST

#include "spaced_launch.cuh"

#include <cooperative_groups.h>
#include <cstdio>
#include <cub/warp/warp_reduce.cuh>
#include <cuda/std/functional>
#include <cuda_fp16.h>
#include <omp.h>
#include <shadowopt/promises.cuh>

#if !defined(__NVCC__) || __CUDACC_VER_MAJOR__ != CUDART_VERSION / 1000 || __CUDA_ARCH_LIST__ != 900
#error "nvcc's macros are missing"
#endif

// Both loads stay.
// CHECK-LABEL: .entry hints
// CHECK-COUNT-2: ld.global.cg.f32
// CHECK: st.global.cs.f32
// CHECK: ld.global.cs.v4.s32
// CHECK: st.global.cg.v4.s32
// CHECK: ld.global.lu.b16
// CHECK: st.global.wb.b16
extern "C" __global__ void hints(float *x, int4 *v, __half *h) {
  __stcs(x + 1, __ldcg(x) + __ldcg(x));
  __stcg(v + 1, __ldcs(v));
  __stwb(h + 1, __ldlu(h));
}

// CHECK-LABEL: .entry reduction
// CHECK: ld.global.{{.}}32 [[VALUE:%r[0-9]+]]
// CHECK: redux.sync.min.s32 {{%r[0-9]+}}, [[VALUE]],
extern "C" __global__ void reduction(int *x) { *x = __reduce_min_sync(~0U, *x); }

// CHECK-LABEL: .entry vector_sum
// CHECK: {{atom|red}}.global.add.v2.f32
extern "C" __global__ void vector_sum(float2 *x, const int *keys) {
  atomicAdd(x + keys[threadIdx.x], {1, 2});
}

// CHECK-LABEL: .entry punning
// CHECK: ld.global
extern "C" __global__ void punning(float *real, int *bits) {
  *real = 1, *bits = 2;
  real[1] = *real;
}

// Only the first lane may load.
// CHECK-LABEL: .entry broadcast
// CHECK: bra
// CHECK: ld.global
// CHECK: shfl
extern "C" __global__ void broadcast(float *x) {
  float value;
  if (threadIdx.x == 0) value = x[threadIdx.x + 32];
  x[threadIdx.x] = __shfl_sync(~0U, value, 0);
}

// CHECK-LABEL: .entry narrowing
extern "C" __global__ void narrowing(float2 *x, int n) { *x = {n, n}; }

// HOST: 2 3.5 0.5 1 operator
// HOST-NEXT: "k << <1, 1>> >()" {{.*}}spaced_launch.cuh:16
int main(int count, char **) {
  std::printf("%d %g %g %d %s\n", min(2, 3), max(3.5F, 1.0), rsqrtf(4), isfinite(1.0), Log() << 1);
  std::printf("%s %s:%d\n", launch_text, launch_file, launch(count > 1));
}
