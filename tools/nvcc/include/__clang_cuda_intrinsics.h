// Supplies the intrinsics that clang lacks, and replaces those that it gets wrong.
#pragma once

// Clang has only some of the loads with a cache hint, and may move or merge them. It drops a vector atomic
// whose result is unused. Version 19 swaps the operands of a warp's reduction. Those go under other names.
#define __ldca __clang_ldca
#define __ldcg __clang_ldcg
#define __ldcs __clang_ldcs
#define __ldcv __clang_ldcv
#define __ldlu __clang_ldlu
#define __stcg __clang_stcg
#define __stcs __clang_stcs
#define __stwb __clang_stwb
#define __stwt __clang_stwt
#define atomicAdd __clang_atomicAdd
#define atomicAdd_block __clang_atomicAdd_block
#define atomicAdd_system __clang_atomicAdd_system
#define __reduce_add_sync __clang_reduce_add_sync
#define __reduce_min_sync __clang_reduce_min_sync
#define __reduce_max_sync __clang_reduce_max_sync
#define __reduce_and_sync __clang_reduce_and_sync
#define __reduce_or_sync __clang_reduce_or_sync
#define __reduce_xor_sync __clang_reduce_xor_sync
#include_next <__clang_cuda_intrinsics.h>
#undef __ldca
#undef __ldcg
#undef __ldcs
#undef __ldcv
#undef __ldlu
#undef __stcg
#undef __stcs
#undef __stwb
#undef __stwt
#undef atomicAdd
#undef atomicAdd_block
#undef atomicAdd_system
#undef __reduce_add_sync
#undef __reduce_min_sync
#undef __reduce_max_sync
#undef __reduce_and_sync
#undef __reduce_or_sync
#undef __reduce_xor_sync

// The toolkit's own loads and stores are plain inline PTX. For the rest of its file clang has builtins.
#define __ldg __toolkit_ldg
#define __funnelshift_l __toolkit_funnelshift_l
#define __funnelshift_lc __toolkit_funnelshift_lc
#define __funnelshift_r __toolkit_funnelshift_r
#define __funnelshift_rc __toolkit_funnelshift_rc
#undef __SM_32_INTRINSICS_HPP__
#include <sm_32_intrinsics.hpp>
#undef __ldg
#undef __funnelshift_l
#undef __funnelshift_lc
#undef __funnelshift_r
#undef __funnelshift_rc

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800
#define __SHADOWOPT_REDUCE(name, Type, operation)                                                            \
  static __device__ __forceinline__ Type name(unsigned __mask, Type __value) {                               \
    Type __result;                                                                                           \
    asm volatile("redux.sync." operation " %0, %1, %2;" : "=r"(__result) : "r"(__value), "r"(__mask));       \
    return __result;                                                                                         \
  }
__SHADOWOPT_REDUCE(__reduce_add_sync, int, "add.s32")
__SHADOWOPT_REDUCE(__reduce_min_sync, int, "min.s32")
__SHADOWOPT_REDUCE(__reduce_max_sync, int, "max.s32")
__SHADOWOPT_REDUCE(__reduce_add_sync, unsigned, "add.u32")
__SHADOWOPT_REDUCE(__reduce_min_sync, unsigned, "min.u32")
__SHADOWOPT_REDUCE(__reduce_max_sync, unsigned, "max.u32")
__SHADOWOPT_REDUCE(__reduce_and_sync, unsigned, "and.b32")
__SHADOWOPT_REDUCE(__reduce_or_sync, unsigned, "or.b32")
__SHADOWOPT_REDUCE(__reduce_xor_sync, unsigned, "xor.b32")
#undef __SHADOWOPT_REDUCE
#endif

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
// These work on global memory only, and are faster when they say so.
#define __SHADOWOPT_GLOBAL(address) (__attribute__((address_space(1))) void *)(void *)(address)
#define __SHADOWOPT_VECTOR_ADD(name, scope)                                                                  \
  static __device__ __forceinline__ float2 name(float2 *__slot, float2 __v) {                                \
    float2 __old;                                                                                            \
    asm volatile("atom" scope ".global.add.v2.f32 {%0, %1}, [%2], {%3, %4};"                                 \
                 : "=f"(__old.x), "=f"(__old.y)                                                              \
                 : "l"(__SHADOWOPT_GLOBAL(__slot)), "f"(__v.x), "f"(__v.y)                                   \
                 : "memory");                                                                                \
    return __old;                                                                                            \
  }                                                                                                          \
  static __device__ __forceinline__ float4 name(float4 *__slot, float4 __v) {                                \
    float4 __old;                                                                                            \
    asm volatile("atom" scope ".global.add.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"                 \
                 : "=f"(__old.x), "=f"(__old.y), "=f"(__old.z), "=f"(__old.w)                                \
                 : "l"(__SHADOWOPT_GLOBAL(__slot)), "f"(__v.x), "f"(__v.y), "f"(__v.z), "f"(__v.w)           \
                 : "memory");                                                                                \
    return __old;                                                                                            \
  }
__SHADOWOPT_VECTOR_ADD(atomicAdd, "")
__SHADOWOPT_VECTOR_ADD(atomicAdd_block, ".cta")
__SHADOWOPT_VECTOR_ADD(atomicAdd_system, ".sys")
#undef __SHADOWOPT_VECTOR_ADD
#undef __SHADOWOPT_GLOBAL
#endif

// The toolkit's headers leave these to nvcc.
#if CUDA_VERSION >= 12080
extern "C" __device__ inline unsigned short __nv_bswap16_impl(unsigned short __x) {
  return __builtin_bswap16(__x);
}
extern "C" __device__ inline unsigned __nv_bswap32_impl(unsigned __x) { return __builtin_bswap32(__x); }
extern "C" __device__ inline unsigned long long __nv_bswap64_impl(unsigned long long __x) {
  return __builtin_bswap64(__x);
}
#endif
