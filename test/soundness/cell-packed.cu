// The guard must not read a field of a packed struct as if it were aligned.
// RUN: %{compile} && %{check} --options always-plain
// LAUNCH: {"kernel": "k", "grid": 2, "block": 8, "exact": true, "args": [
// LAUNCH:   {"name": "shape", "type": "u8", "values": [0, 3, 0, 0, 0]},
// LAUNCH:   {"name": "d", "type": "f32", "count": 64, "fill": "whole"}]}
#include "Inputs/prelude.cuh"

struct __attribute__((packed)) Shape {
  char kind;
  int pitch;
};

KERNEL k(const Shape *shape, float *d) { add(&d[INDEX * shape->pitch], 1); }
