// Four scratch arrays whose lifetimes do not meet share one part of the frame, which both sides of the guard
// share too. Apart they would pass the 512 KiB that a thread can have.
// RUN: %{plain} %s -o - | FileCheck %s
// RUN: %{plain} %s -fpass-plugin=%plugin -o - | FileCheck %s
// RUN: %{plain} %s -emit-llvm -o %t.ll
// RUN: %shadowopt %t.ll --no-ptxas -o %t.ptx --report=table | grep 'note *guard' && FileCheck %s < %t.ptx
// RUN: %shadowopt check %t.ll --launch %S/Inputs/frame-grows.json
// CHECK: .entry k(
// CHECK-NOT: .func
// CHECK: __local_depot{{[0-9]+}}[131072]

// So do the frames of calls that follow one another.
// RUN: %{plain} %s -DCALLS -emit-llvm -o %t.calls.ll
// RUN: %shadowopt %t.calls.ll --no-ptxas --no-guard --emit=ptx | FileCheck %s
#include "prelude.cuh"
enum { N = 32768 };
#ifdef CALLS
__attribute__((noinline))
#endif
DEVICE float pick(const float *x, int n, int at) {
  float copy[N];
  for (int j = 0; j < n; j++) copy[j] = x[j] * j;
  return copy[at];
}
KERNEL k(const float *x, const int *at, float *d_x, float *d_y, int n) {
  int i = global_x();
  float v = pick(x, n, at[i]);
  v += pick(x + 1, n, at[i + 1]);
  v += pick(x + 2, n, at[i + 2]);
  v += pick(x + 3, n, at[i + 3]);
  d_y[i] = v;
  atomicAdd(&d_x[i], d_y[i + n]);
}
