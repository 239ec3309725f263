// A lane that makes another's update must do so in that thread's order with its fences and other atomics.
// RUN: %shadowopt check %S/Inputs/own-update-after-fence.ll --launch %S/Inputs/own-update-after-fence.json
// RUN: %kernels %s %t
// RUN: FileCheck %s < %t.out.ll
#include "kernels.cuh"

DEVICE int is_counted(float *slot) {
  __nvvm_membar_gl();
  return *(volatile float *)slot >= 1;
}

// CHECK-LABEL: @uniform(
// CHECK: bar.warp.sync
// EXPECT: warp-sum
// ALWAYS: d=zero
KERNEL uniform(float *d, int *__restrict__ out_i32) {
  add(d, 1);
  out_i32[flat_id()] = is_counted(d);
}

// CHECK-LABEL: @stencil(
// CHECK: bar.warp.sync
// EXPECT: neighbours
// ALWAYS: d=zero
KERNEL stencil(float *d, int *__restrict__ out_i32) {
  int i = flat_id();
  add(&d[i], 1);
  add(&d[i + 1], 1);
  add(&d[i + 2], 1);
  out_i32[i] = is_counted(&d[i]) + is_counted(&d[i + 2]);
}

// The block's rows would go on while one of them still holds their sum.
// EXPECT: !columns
// ALWAYS: d=zero trips=16
// LAUNCH: grid=1 block=32,4
KERNEL columns(float *d, int *__restrict__ out_i32, int trips) {
  for (int k = 0; k < trips; k++) add(&d[k * 64 + threadIdx.x], 1 + threadIdx.y);
  out_i32[flat_id()] = is_counted(&d[(trips - 1) * 64 + threadIdx.x]);
}

// With nothing to tell by, the lanes need no barrier.
// CHECK-LABEL: @unobserved(
// CHECK-NOT: bar.warp.sync
// CHECK: {{^}}}
// EXPECT: match
KERNEL unobserved(const int *__restrict__ keys, float *d, int pitch) { add(&d[keys[flat_id()] * pitch], 1); }
