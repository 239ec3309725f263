// The parts of a tiled gradient, as Enzyme writes them.
#pragma once
#include "kernels.cuh"

#define UNROLLED _Pragma("unroll")

// A block that is too large for the tiles leaves at once.
#define PLANE(N)                                                                                             \
  if (blockDim.x > N || blockDim.y > N || blockDim.z > 1) return;                                            \
  int x = threadIdx.x, y = threadIdx.y, i = (blockIdx.x * N + y) * N + x

// Fills the tiles a and b from `in`, and zeroes their shadows. A smaller block finds zeros in the rest.
#define TILES(T, N, PITCH)                                                                                   \
  __shared__ T a[N][PITCH], b[N][PITCH], d_a[N][PITCH], d_b[N][PITCH];                                       \
  if ((threadIdx.x | threadIdx.y | threadIdx.z) == 0) {                                                      \
    __builtin_memset(a, 0, sizeof a), __builtin_memset(d_a, 0, sizeof d_a);                                  \
    __builtin_memset(b, 0, sizeof b), __builtin_memset(d_b, 0, sizeof d_b);                                  \
  }                                                                                                          \
  __syncthreads();                                                                                           \
  a[y][x] = in[i], b[y][x] = in[i + 300];                                                                    \
  T g = in[i + 600];                                                                                         \
  __syncthreads()

#define PASS_ON(d, e)                                                                                        \
  __syncthreads();                                                                                           \
  add(&d[i], take(&d_a[y][x])), add(&e[i], take(&d_b[y][x]))
