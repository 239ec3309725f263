// A load that cannot move up is asked of the cache along with the first ones, if the thread is sure to make
// it.
// RUN: %kernels %s %t --switch warm
// RUN: FileCheck %s < %t.ptx
#include "kernels.cuh"

template <bool is_sure, int stride>
DEVICE void late(const float *x, volatile float *y, float *e, float *d, int n) {
  long i = (long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float value = x[i];
  if (value > 0) y[i] = value;
  if (is_sure || value != 1) add(d, value * take(&e[stride * i]));
}

// CHECK-LABEL: .entry sure(
// CHECK: prefetch.L2
// EXPECT: warm
KERNEL sure(const float *x, volatile float *y, float *e, float *d, int n) { late<true, 1>(x, y, e, d, n); }

// CHECK-LABEL: .entry at_times(
// CHECK-NOT: prefetch
// EXPECT: !warm
KERNEL at_times(const float *x, volatile float *y, float *e, float *d, int n) {
  late<false, 1>(x, y, e, d, n);
}

// EXPECT: !warm
KERNEL strided(const float *x, volatile float *y, float *e, float *d, int n) { late<true, 9>(x, y, e, d, n); }
