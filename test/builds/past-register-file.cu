// A kernel that spills whatever it is given gets no match, whose live values would only spill too.
// RUN: %kernels %s %t --options no-table
#include "kernels.cuh"

template <int VALUES> DEVICE void reverse_products(const int *keys, const float *x, float *d, float *out) {
  float kept[VALUES];
#pragma unroll
  for (int k = 0; k < VALUES; k++) kept[k] = x[k];
  add(&d[keys[flat_id() % 256]], kept[0]);
  float sum = 0;
#pragma unroll
  for (int k = 0; k < VALUES; k++) sum += kept[VALUES - 1 - k];
  out[flat_id()] = sum;
}

// EXPECT: registers !match
KERNEL past(const int *keys, const float *x, float *d, float *out) { reverse_products<280>(keys, x, d, out); }

// EXPECT: match !registers
KERNEL within(const int *keys, const float *x, float *d, float *out) { reverse_products<8>(keys, x, d, out); }
