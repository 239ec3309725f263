// Loops are unrolled where nvcc unrolls them.
// REQUIRES: cuda-toolkit
// RUN: %install
// RUN: %stand_in -arch=sm_80 -ptx %s --no-shadowopt -o - | FileCheck %s --implicit-check-not=.local

// CHECK-LABEL: .entry choice
extern "C" __global__ void choice(float *x) {
  float v[8];
  for (int k = 0; k < 8; k++) v[k] = x[32 * k + threadIdx.x];
#pragma unroll
  for (int half = 4; half > 0; half /= 2) {
    bool upper = threadIdx.x & half;
#pragma unroll
    for (int k = 0; k < 4; k++)
      if (k < half)
        v[k] = (upper ? v[k + half] : v[k]) + __shfl_xor_sync(~0U, upper ? v[k] : v[k + half], half);
  }
  x[threadIdx.x] = v[0];
}

// CHECK-LABEL: .entry tile
extern "C" __global__ void tile(const float *a, const float *b, float *c, int n) {
  float sums[12][12] = {};
  for (int k = 0; k < n; k++)
    for (int i = 0; i < 12; i++)
      for (int j = 0; j < 12; j++) sums[i][j] += a[12 * k + i] * b[12 * k + j];
  for (int i = 0; i < 12; i++)
    for (int j = 0; j < 12; j++) c[12 * i + j] = sums[i][j];
}

// CHECK-LABEL: .entry strided
// CHECK-COUNT-5: ld.global
extern "C" __global__ void strided(const float *x, float *y, int n, int step) {
  float sum = 0;
  for (int i = threadIdx.x; i < n; i += step) sum += x[i];
  y[threadIdx.x] = sum;
}

// Of two loops of the same size, the one that accumulates stays rolled.
static __device__ float polynomial(float x) {
  float sum = 1;
  for (int k = 2; k < 26; k++) sum = sum * x + k;
  return sum;
}

// CHECK-LABEL: .entry store
// CHECK-COUNT-3: st.global
extern "C" __global__ void store(const int *keys, const float *x, float *y, int n) {
  for (int i = 0; i < n; i++) y[keys[i]] = polynomial(x[i]);
}

// CHECK-LABEL: .entry scatter
// CHECK: atom
// CHECK-NOT: atom
extern "C" __global__ void scatter(const int *keys, const float *x, float *y, int n) {
  for (int i = 0; i < n; i++) atomicAdd(y + keys[i], polynomial(x[i]));
}
