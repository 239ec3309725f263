// An index that only its type bounds must not become a footprint: on a GPU that covers the other buffers, and
// the guard then fails in every launch. The simulator keeps its buffers too far apart to show that.
// RUN: %kernels %s %t
// RUN: FileCheck %s < %t.txt
// CHECK: wrapped: d applied
// CHECK-NOT: d and e do not overlap
// CHECK: segments:
#include "kernels.cuh"

// EXPECT: seed
KERNEL wrapped(const int *__restrict__ keys, float *d, float *e, float *y) {
  int i = flat_id();
  add(&d[(unsigned)keys[i]], 1);
  y[i] = take(&e[i]);
}

// The ten slots of d end where e begins.
// PASSES: width=10 e=d+10
KERNEL segments(float *d, float *e, int width, int n) {
  int i = global_x();
  if (i >= n) return;
  add(&d[i / width], 1);
  e[i] = take(&e[i + n]) + 1;
}
