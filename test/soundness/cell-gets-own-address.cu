// A kernel may write the address of its tile or its stack to a cell, in any type, and load it from there.
// RUN: %{compile} && %{check}
// LAUNCH: {"exact": true, "launches": [
// LAUNCH:  {"kernel": "as_number", "grid": 1, "block": 1, "args": [
// LAUNCH:   {"name": "c1", "type": "ptr", "count": 4, "fill": "zero"}, {"name": "same1", "alias": "c1", "type": "i64"},
// LAUNCH:   {"name": "d1", "type": "f32", "count": 1, "fill": "whole"},
// LAUNCH:   {"name": "a1", "type": "i32", "value": 1}, {"name": "b1", "type": "i32", "value": 1}]},
// LAUNCH:  {"kernel": "in_a_struct", "grid": 1, "block": 1, "args": [
// LAUNCH:   {"name": "c2", "type": "ptr", "count": 32, "fill": "zero"}, {"name": "same2", "alias": "c2", "type": "i64"},
// LAUNCH:   {"name": "d2", "type": "f32", "count": 1, "fill": "whole"},
// LAUNCH:   {"name": "a2", "type": "i32", "value": 1}, {"name": "b2", "type": "i32", "value": 1}]},
// LAUNCH:  {"kernel": "of_the_stack", "grid": 1, "block": 1, "args": [
// LAUNCH:   {"name": "c3", "type": "ptr", "count": 4, "fill": "zero"}, {"name": "same3", "alias": "c3", "type": "i64"},
// LAUNCH:   {"name": "d3", "type": "f32", "count": 1, "fill": "whole"},
// LAUNCH:   {"name": "a3", "type": "i32", "value": 1}, {"name": "b3", "type": "i32", "value": 1}]}]}
#include "Inputs/prelude.cuh"

struct View {
  float *data;
  int sizes[30];
};

__attribute__((device)) static float store_between(float *own, float *loaded) {
  *own = 1;
  add(own, 5);
  *loaded = 7;
  add(own, 1);
  return *own;
}

KERNEL as_number(float **cell, long *number, float *__restrict__ d, int a, int b) {
  SHARED float tile[4];
  if (a > 0) *number = (long)tile;
  if (b > 0) *d = store_between(tile + a, *cell + b);
}

KERNEL in_a_struct(View *cell, View *copy, float *__restrict__ d, int a, int b) {
  SHARED float tile[4];
  View views[2] = {};
  views[a].data = tile;
  if (a > 0) *copy = views[b];
  if (b > 0) *d = store_between(tile + a, cell->data + b);
}

KERNEL of_the_stack(float **cell, long *number, float *__restrict__ d, int a, int b) {
  float own[4] = {};
  if (a > 0) *number = (long)own;
  if (b <= 0) return;
  float *loaded = *cell;
  own[a] = 1;
  loaded[0] = 7, loaded[1] = 8;
  add(d, own[a]);
  add(d, 1);
}
