// A costly value is not computed again where the thread has surely computed it.
// RUN: %kernels %s %t --switch remember
// RUN: FileCheck %s < %t.out.ll
// RUN: %shadowopt %t.ll --no-reassociate --report=table | not grep remember
#include "kernels.cuh"

extern "C" __device__ double __nv_rint(double) __attribute__((const));
extern "C" __device__ double __nv_fmod(double, double) __attribute__((const));
DEVICE double costly(double x) { return __nv_fmod(5 * x + 1, 4); }

// Each sweep has a store, which keeps its branches apart.
#define SWEEP(test, value, part)                                                                             \
  if (test) y[2 * i + part] = sum = (value) - sum

// CHECK-LABEL: @same_test(
// CHECK: @__nv_fmod
// CHECK-NOT: @__nv_fmod
// EXPECT: remember
KERNEL same_test(const float *__restrict__ x, volatile float *y, float *d) {
  int i = flat_id();
  double a = x[i], sum = 0;
  SWEEP(a > 0, costly(a), 0);
  for (int k = 0; k < 12; k++) y[2 * i] = k;
  SWEEP(a > 0, costly(a), 1);
  add(&d[i], sum);
}

// The inner test is itself computed again, and the reverse sweep asks its opposite.
// CHECK-LABEL: @nested_tests(
// CHECK-COUNT-2: @__nv_fmod
// CHECK-NOT: @__nv_fmod
// EXPECT: remember
KERNEL nested_tests(const float *__restrict__ x, volatile float *y, float *d) {
  int i = flat_id();
  double a = x[i], b = x[i + 1], sum = 0;
  if (a > 0) SWEEP(costly(b) > 0, costly(a), 0);
  for (int k = 0; k < 12; k++) y[2 * i] = k;
  if (a > 0) {
    if (!(costly(b) > 0))
      y[2 * i] = 1;
    else
      sum += costly(a);
  }
  add(&d[i], sum);
}

// CHECK-LABEL: @ahead_of_its_test(
// CHECK: @__nv_fmod
// CHECK-NOT: @__nv_fmod
// EXPECT: remember
KERNEL ahead_of_its_test(const float *__restrict__ x, volatile float *y, float *d) {
  int i = flat_id();
  double a = x[i], sum = 0;
  SWEEP(a > 0, costly(a), 0);
  for (int k = 0; k < 12; k++) y[2 * i] = k;
  double again = costly(a);
  SWEEP(a > 0, again, 1);
  add(&d[i], sum);
}

// CHECK-LABEL: @wider_test(
// EXPECT: !remember
KERNEL wider_test(const float *__restrict__ x, volatile float *y, float *d) {
  int i = flat_id();
  double a = x[i], sum = 0;
  SWEEP(a > 0, costly(a), 0);
  for (int k = 0; k < 12; k++) y[2 * i] = k;
  SWEEP(a >= 0, costly(a), 1);
  add(&d[i], sum);
}

// EXPECT: !remember
KERNEL overwritten(float *x, volatile float *y, float *d) {
  int i = flat_id();
  double sum = 0;
  SWEEP(i & 1, costly(x[2 * i]), 0);
  x[2 * i + (x[2 * i + 1] > 0)] += 1;
  SWEEP(i & 1, costly(x[2 * i]), 1);
  add(&d[i], sum);
}

// A trip that skips the first has the value of an earlier trip at most.
// EXPECT: !remember
KERNEL earlier_trip(const float *__restrict__ x, volatile float *y, float *d, int trips) {
  int i = flat_id();
  double sum = 0;
  bool has_run = false;
  ROLLED for (int k = 0; k < trips; k++) {
    double a = x[i + k];
    has_run |= a > 0;
    SWEEP(a > 0, costly(a), 0);
    for (int j = 0; j < 12; j++) y[2 * i] = j;
    SWEEP(has_run, costly(a), 1);
  }
  add(&d[i], sum);
}

// EXPECT: !remember
KERNEL cheap(const float *__restrict__ x, volatile float *y, float *d) {
  int i = flat_id();
  double a = x[i], sum = 0;
  SWEEP(a > 0, __nv_rint(a / 2), 0);
  for (int k = 0; k < 12; k++) y[2 * i] = k;
  SWEEP(a > 0, __nv_rint(a / 2), 1);
  add(&d[i], sum);
}
