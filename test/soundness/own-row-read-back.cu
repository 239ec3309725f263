// A thread sets its row, updates it and reads it back. The lane that it trades with must keep that order.
// RUN: %{compile} && %{check}
// RUN: %shadowopt %t.ll -o - | FileCheck %s
// CHECK: red.global.add.v4.f32
// LAUNCH: {"kernel": "k", "grid": 1, "block": 32, "exact": true, "args": [
// LAUNCH:   {"name": "d", "type": "f32", "count": 512, "fill": "whole"},
// LAUNCH:   {"name": "columns", "type": "i32", "count": 32, "fill": "random:8"},
// LAUNCH:   {"name": "out", "type": "f32", "count": 32, "fill": "zero"}]}
#include "Inputs/prelude.cuh"

KERNEL k(float *d, const int *columns, float *out) {
  float *row = d + 16 * THREAD;
  int column = columns[THREAD];
  row[column] = 5;
  for (int j = 0; j < 8; j++) add(&row[j], j + 1);
  out[THREAD] = row[column];
}
