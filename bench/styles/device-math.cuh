// More of what CUDA's headers would declare.
#pragma once
#include "../corpus/prelude.cuh"

using size_t = __SIZE_TYPE__;

extern "C" {
__device__ double __nv_exp(double) __attribute__((const));
__device__ double __nv_log(double) __attribute__((const));
__device__ double __nv_sqrt(double) __attribute__((const));
}
#define exp __nv_exp
#define log __nv_log
#define sqrt __nv_sqrt
#define floorf __builtin_floorf
#define fmaxf __builtin_fmaxf
#define fminf __builtin_fminf
#define fabs __builtin_fabs
#define fmax __builtin_fmax

template <class T> DEVICE T min(T a, T b) { return b < a ? b : a; }
template <class T> DEVICE T max(T a, T b) { return a < b ? b : a; }

struct Vec3 {
  float x, y, z;
};
DEVICE Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
DEVICE Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
DEVICE Vec3 operator*(float s, Vec3 a) { return {s * a.x, s * a.y, s * a.z}; }
DEVICE float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

// Enzyme gives the reverse of an atomic add the same ordering, and llc 19 cannot compile a seq_cst load.
#define atomicAdd(address, value) __atomic_fetch_add(address, value, __ATOMIC_RELAXED)
