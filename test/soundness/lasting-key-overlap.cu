// A folded kernel lets a sum wait for later trips, past its thread's own maximum. The guard compares the two
// buffers already, but for other bytes than those.
// RUN: %{compile} && %{check} --options fold-threads=32 | FileCheck %s
// CHECK: guard: failed
// LAUNCH: {"kernel": "k", "grid": 4, "block": 32, "exact": true, "args": [
// LAUNCH:   {"name": "d", "type": "f32", "count": 90000, "fill": "zero"},
// LAUNCH:   {"name": "e", "alias": "d"},
// LAUNCH:   {"name": "keys", "type": "i32", "count": 128, "fill": "zero"}]}
#include "Inputs/prelude.cuh"

KERNEL k(float *d, float *e, const int *__restrict__ keys) {
  int i = __nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() + __nvvm_read_ptx_sreg_tid_x();
  int key = keys[i];
  __builtin_assume(key >= 0 && key < 65536);
  e[2L * i + 80001] = 1;
  float least = d[i + 70000] + 5;
  add(&d[key], i ? 0.0f : 1.0f);
  __atomic_fetch_max(&e[2L * i], least, __ATOMIC_RELAXED);
}
