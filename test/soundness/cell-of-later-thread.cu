// A load that the first thread never makes is no constant of the launch, and must not fail every guard.
// RUN: %{compile} && %{check} --options always-plain | FileCheck %s
// CHECK: guard: passed
// LAUNCH: {"kernel": "k", "grid": 2, "block": 8, "exact": true, "args": [
// LAUNCH:   {"name": "pitch", "type": "i32", "values": [3]},
// LAUNCH:   {"name": "d", "type": "f32", "count": 64, "fill": "whole"},
// LAUNCH:   {"name": "e", "type": "f32", "count": 64, "fill": "whole"}]}
#include "Inputs/prelude.cuh"

KERNEL k(const int *__restrict__ pitch, float *__restrict__ d, float *__restrict__ e) {
  int i = INDEX;
  add(&e[i], 1);
  if (i > 0) add(&d[i * *pitch], 1);
}
