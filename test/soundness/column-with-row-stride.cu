// All rows of the block start at one slot, but each walks on with a stride of its own.
// RUN: %{compile} && %{check}
// LAUNCH: {"kernel": "k", "grid": 1, "block": [8, 4], "exact": true, "args": [
// LAUNCH:   {"name": "d", "type": "f32", "count": 4096, "fill": "whole"},
// LAUNCH:   {"name": "count", "type": "i32", "values": [0]},
// LAUNCH:   {"name": "n", "type": "i32", "value": 3}]}
#include "Inputs/prelude.cuh"

KERNEL k(float *__restrict__ d, int *__restrict__ count, int n) {
  int x = THREAD, y = __nvvm_read_ptx_sreg_tid_y();
  ROLLED for (int t = 0; t < n; t++) {
    for (int j = 0; j < 4; j++) add(&d[x + 8 * t * y + 1024 * j], 1 + y);
    __atomic_fetch_add(count, 1, __ATOMIC_RELAXED);
  }
}
