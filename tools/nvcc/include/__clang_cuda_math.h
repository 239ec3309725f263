// Makes clang's math functions those that nvcc calls.
#pragma once

// libdevice's own calls an intrinsic that only new versions of LLVM have.
#if CUDA_VERSION >= 12080 && __CUDA_ARCH__ >= 750
#define __SHADOWOPT_HAS_FAST_TANH
static __device__ __forceinline__ float __tanhf(float __x) {
  asm("tanh.approx.f32 %0, %1;" : "=f"(__x) : "f"(__x));
  return __x;
}
#endif

// Under clang, libdevice's root is approximate.
#ifdef __SHADOWOPT_PRECISE_ROOT__
#define __nv_sqrtf __builtin_sqrtf
#endif

// What --use_fast_math replaces beyond clang's own list.
#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
#define __nv_expf __nv_fast_expf
#define __nv_exp10f __nv_fast_exp10f
#define __nv_log10f __nv_fast_log10f
#define __nv_powf __nv_fast_powf
#define __nv_tanf __nv_fast_tanf
#ifdef __SHADOWOPT_HAS_FAST_TANH
#define __nv_tanhf __tanhf
#endif
#endif

#include_next <__clang_cuda_math.h>

#undef __nv_sqrtf
#undef __nv_expf
#undef __nv_exp10f
#undef __nv_log10f
#undef __nv_powf
#undef __nv_tanf
#undef __nv_tanhf
#undef __SHADOWOPT_HAS_FAST_TANH
