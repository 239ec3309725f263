// Read by clang ahead of a Warp module, so that Warp's headers mean what they mean to NVRTC.
#define __CUDACC__
#define WP_NO_CRT
#define __cluster_dims__(...) // such kernels stay with NVRTC, but the others of their module need not

#ifdef SHADOWOPT_FAST_MATH
#define __FAST_MATH__ 1
// What --use_fast_math also replaces.
#define __nv_expf __nv_fast_expf
#define __nv_exp10f __nv_fast_exp10f
#define __nv_log10f __nv_fast_log10f
#define __nv_powf __nv_fast_powf
#define __nv_tanf __nv_fast_tanf
#endif

// For clang, Warp adds halves by a compare-and-swap loop, which works on global memory only.
#define atomicAdd warp_atomic_add
#include "crt.h"
#undef atomicAdd

#define SHADOWOPT_FORWARD_ADD(T)                                                                             \
  __device_forceinline__ T atomicAdd(T *slot, T addend) { return warp_atomic_add(slot, addend); }
SHADOWOPT_FORWARD_ADD(int)
SHADOWOPT_FORWARD_ADD(unsigned)
SHADOWOPT_FORWARD_ADD(unsigned long long)
SHADOWOPT_FORWARD_ADD(float)
SHADOWOPT_FORWARD_ADD(double)

__device_forceinline__ __half atomicAdd(__half *slot, __half addend) {
  __half old;
  asm volatile("atom.add.noftz.f16 %0, [%1], %2;" : "=h"(old.u) : "l"(slot), "h"(addend.u) : "memory");
  return old;
}
