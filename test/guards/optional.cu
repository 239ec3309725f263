// A buffer that a launch does not use overlaps nothing.
// RUN: %kernels %s %t --options always-plain
// RUN: FileCheck %s < %t.txt
#include "kernels.cuh"

// CHECK: null_shadows: {{.*}} d from byte 0 to 4*n if d != 0; e from byte 0 to 4*n if e != 0
// PASSES: d=null e=null atomics=0
// PASSES: d=null atomics=0
// PASSES: atomics=0
// FAILS: e=d+1
KERNEL null_shadows(float *d, float *e, const float *x, int n) {
  int i = global_x();
  if (i >= n) return;
  float v = x[i];
  if (d) add(d + i, v);
  if (e) add(e + i, v);
}

// A caller passes any pointer for what it does not want.
// PASSES: trips=0 e=d+1 atomics=0
// PASSES: trips=1 e=d atomics=0
// PASSES: trips=11 atomics=0
// FAILS: trips=11 e=d+1
KERNEL by_mode(float *d, float *e, const float *x, int n, int trips) {
  int i = global_x();
  if (i >= n) return;
  float v = x[i];
  add(d + i, v);
  if (trips == 11) add(e + i, v);
}

// PASSES: width=0 height=3 e=d+1 atomics=0
// FAILS: width=1 height=3 e=d+1
// FAILS: width=0 height=4 e=d+1
// FAILS: width=0 height=-1 e=d+1
KERNEL either_flag(float *d, float *e, const float *x, int n, int width, unsigned height) {
  int i = global_x();
  if (i >= n) return;
  float v = x[i];
  if (width) add(e + i, v);
  add(d + i, v);
  if (height > 3) add(e + i, v * v);
}

// One use outside the branch is enough.
// FAILS: width=0 e=d+1
KERNEL also_used_outside(float *d, float *e, const float *x, int n, int width) {
  int i = global_x();
  if (i >= n) return;
  float v = x[i];
  if (width) add(e + i, v);
  add(d + i, v);
  add(e + i, v * v);
}

// Enzyme's run-time activity: a shadow that is its primal is not wanted.
// PASSES: d=x e=x atomics=0
// FAILS: e=d+1
KERNEL shadow_is_primal(float *d, float *e, const float *x, int n) {
  int i = global_x();
  if (i >= n) return;
  float v = x[i];
  if (d != x) add(d + i, v);
  if (e != x) add(e + i, v);
}

// The guard cannot read these flags, but a null buffer is not used whatever they are.
// PASSES: keys=zero d=null e=null atomics=0
// FAILS: keys=random:3 e=d+1
KERNEL flags_in_memory(float *d, float *e, const int *keys, int n) {
  int i = global_x();
  if (i >= n) return;
  int wanted = keys[i];
  if (wanted == 1) add(d + i, 1);
  if (wanted != 0) add(e + i, 1);
}
