// shadowopt-nvcc includes this in every CUDA source, after clang's own CUDA headers. The other files of this
// folder come before the headers of the same name, and mend them.
#pragma once
#pragma clang system_header

// Under nvcc, host code has these without asking.
#include <math.h>
#include <time.h>

// The source may ask for nvcc's macros. NVIDIA's libraries must not see them, or they would use builtins and
// pragmas that only nvcc has. They decide once, in these headers, of which each release has some.
#pragma push_macro("__NVCC__")
#pragma push_macro("__CUDACC_VER_MAJOR__")
#undef __NVCC__
#undef __CUDACC_VER_MAJOR__
#if __has_include(<cuda/std/__cccl/compiler.h>)
#include <cuda/std/__cccl/compiler.h>
#elif __has_include(<cuda/std/detail/__config>) && __cplusplus >= 201103L
#include <cuda/std/detail/__config>
#endif
#if __has_include(<nv/target>)
#include <nv/target>
#endif
#pragma pop_macro("__NVCC__")
#pragma pop_macro("__CUDACC_VER_MAJOR__")

// nvcc wraps such lambdas in types of its own, whose results the host cannot name. To clang they are
// ordinary.
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false

// Clang would ignore these, and build a program that misbehaves.
#undef __managed__
#define __managed__ _Pragma("GCC error \"clang has no __managed__ variables\"") __device__
#undef __maxnreg__
#define __maxnreg__(count) _Pragma("GCC error \"clang has no __maxnreg__\"")
#undef __block_size__
#define __block_size__(...) _Pragma("GCC error \"clang has no __block_size__\"")
#undef __cluster_dims__
#define __cluster_dims__(...) _Pragma("GCC error \"clang has no __cluster_dims__\"")

// Clang has min and max only for the device. Mixed operands convert as they do in a sum.
#define __SHADOWOPT_MIN_MAX(A, B, Result)                                                                    \
  static inline Result min(A __a, B __b) { return (Result)__b < (Result)__a || __a != __a ? __b : __a; }     \
  static inline Result max(A __a, B __b) { return (Result)__a < (Result)__b || __a != __a ? __b : __a; }
#define __SHADOWOPT_MIN_MAX_OF(Narrow, Wide)                                                                 \
  __SHADOWOPT_MIN_MAX(Narrow, Narrow, Narrow)                                                                \
  __SHADOWOPT_MIN_MAX(Narrow, Wide, Wide)                                                                    \
  __SHADOWOPT_MIN_MAX(Wide, Narrow, Wide)                                                                    \
  __SHADOWOPT_MIN_MAX(Wide, Wide, Wide)
__SHADOWOPT_MIN_MAX_OF(int, unsigned)
__SHADOWOPT_MIN_MAX_OF(long, unsigned long)
__SHADOWOPT_MIN_MAX_OF(long long, unsigned long long)
__SHADOWOPT_MIN_MAX_OF(float, double)
#undef __SHADOWOPT_MIN_MAX_OF
#undef __SHADOWOPT_MIN_MAX

static inline void sincos(float __x, float *__sine, float *__cosine) { sincosf(__x, __sine, __cosine); }
