// Its registers hold mostly indices. It never fitted 1,024 threads, and would spill if it were held to that.
// RUN: %{plain} %s -o %t.before.ptx
// RUN: %{plain} %s -fpass-plugin=%plugin -o %t.ptx
// RUN: %if ptxas %{ FileCheck %s --implicit-check-not=.max < %t.ptx %}
// RUN: %if ptxas %{ %{fits} --spills=0 %t.before.ptx %t.ptx %}
// CHECK: shfl.sync
//
// Without ptxas nothing shows that a result keeps the input's blocks, so the kernel gets no sums.
// RUN: %{estimating} %{plain} %s -fpass-plugin=%plugin -o %t.ptx -Rpass-missed=shadowopt 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNASKED
// RUN: not grep -E "shfl|\.max" %t.ptx
// UNASKED: the rewrites that need registers are off
#include "prelude.cuh"
KERNEL gather_sum(const float *x, const long *start, const long *step, float *total, int n, int trips) {
  int i = global_x();
  if (i >= n) return;
  long at[20], by[20];
#pragma unroll
  for (int k = 0; k < 20; k++) at[k] = start[k * n + i], by[k] = step[k * n + i];
  float sum = 0;
#pragma unroll 1
  for (int t = 0; t < trips; t++)
#pragma unroll
    for (int k = 0; k < 20; k++) sum += x[at[k]], at[k] += by[k];
  atomicAdd(total, sum);
}
