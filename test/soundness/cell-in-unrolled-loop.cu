// The addresses of a rerolled loop are built from fields that only some launches may read.
// RUN: %{compile} && %{check} | FileCheck %s
// RUN: %shadowopt %t.ll -o %t.out.ll --report=table 2>&1 | FileCheck %s --check-prefix=REPORT
// CHECK: guard: passed
// REPORT: vector atomics
// REPORT: reroll
// LAUNCH: {"kernel": "k", "grid": 2, "block": 8, "exact": true, "args": [
// LAUNCH:   {"name": "view", "type": "struct", "in_memory": true, "fields": [
// LAUNCH:     {"name": "d", "type": "f32", "count": 512, "fill": "whole"},
// LAUNCH:     {"name": "length", "type": "i32", "value": 23}]},
// LAUNCH:   {"name": "n", "type": "i32", "value": 13}]}
#include "Inputs/prelude.cuh"

struct View {
  float *d;
  int length;
};

KERNEL k(const View *view, int n) {
  int i = INDEX;
  if (i >= n) return;
  View v = *view;
#pragma unroll 4
  for (int t = 0; t < v.length; t++) add(&v.d[i * v.length + t], 1);
}
