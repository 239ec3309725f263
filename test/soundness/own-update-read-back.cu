// One thread sets a slot, updates it and reads it back. The idle lane that updates for it keeps that order.
// RUN: %{compile} && %{check} --schedules 8
// LAUNCH: {"kernel": "k", "grid": 1, "block": 32, "exact": true, "args": [
// LAUNCH:   {"name": "owners", "type": "i32", "values": [5, 9, 31, 2]},
// LAUNCH:   {"name": "d", "type": "f32", "count": 4, "fill": "whole"},
// LAUNCH:   {"name": "out", "type": "f32", "count": 4, "fill": "zero"},
// LAUNCH:   {"name": "n", "type": "i32", "value": 4}]}
#include "Inputs/prelude.cuh"

KERNEL k(const int *owners, float *d, float *out, int n) {
  ROLLED for (int t = 0; t < n; t++) if (owners[t] == THREAD) d[t] = t;
  ROLLED for (int t = 0; t < n; t++) if (owners[t] == THREAD) add(&d[t], 1);
  ROLLED for (int t = 0; t < n; t++) if (owners[t] == THREAD) out[t] = d[t];
}
