// Each of the three assumptions has an option that withdraws it, and no-guard withdraws run-time tests.
// RUN: %kernels %s %t --options always-plain
// RUN: %kernels %s %t --options always-plain,concurrent-launches --case SHARED
// RUN: %kernels %s %t --options always-plain,no-reassociate --case EXACT
// RUN: FileCheck %s < %t.ptx
// RUN: %kernels %s %t --options always-plain,strict-ordering --case STRICT
// RUN: %kernels %s %t --options always-plain,no-guard --case BARE
#include "kernels.cuh"

// A plain update that must match the atomic bit for bit flushes denormals as it does.
// CHECK-LABEL: .entry own_slot(
// CHECK: add{{.*}}.ftz.f32
// EXPECT: plain
// SHARED-EXPECT: !plain concurrent
// EXACT-EXPECT: plain
// STRICT-EXPECT: plain
// BARE-EXPECT: !plain !note atomic
KERNEL own_slot(float *d) { add(&d[global_x()], 1); }

// EXPECT: forward
// SHARED-EXPECT: !forward atomic
KERNEL added_back(float *d) {
  float *slot = &d[flat_id()];
  add(slot, 2 * take(slot));
}

// EXPECT: block-sum
// SHARED-EXPECT: block-sum atomic
// EXACT-EXPECT: !applied
// BARE-EXPECT: block-sum !guard
KERNEL one_slot(const float *x, float *d) { add(d, x[flat_id()]); }

// EXPECT: promote forward
// EXACT-EXPECT: !promote !forward
KERNEL repeated(const float *__restrict__ x, float *d, int trips) {
  ROLLED for (int k = 0; k < trips; k++) add(&d[global_x()], x[k]);
  add(&d[global_x()], 1);
  add(&d[global_x()], 2);
}

// EXPECT: neighbours
// EXACT-EXPECT: !neighbours
KERNEL stencil(float *d) {
  add(&d[global_x()], 1);
  add(&d[global_x() + 1], 2);
}

// EXPECT: plain block-sum
// STRICT-EXPECT: !applied ordered
KERNEL sequentially_consistent(float *d, float *e) {
  atomicAdd(&d[global_x()], 1);
  atomicAdd(e, 1);
}

// An ordering that CUDA's atomicAdd never has is always respected.
// EXPECT: !applied ordered
KERNEL releasing(float *d) { __atomic_fetch_add(&d[global_x()], 1.0f, __ATOMIC_RELEASE); }
