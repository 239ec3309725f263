// LAYERS taped loops in a row.
#include "../../../bench/corpus/prelude.cuh"
#ifndef LAYERS
#define LAYERS 32
#endif
DEVICE void layers(const float *x, float *y, int n, int m) {
  int i = global_x();
  if (i >= n) return;
#pragma unroll
  for (int l = 0; l < LAYERS; l++) {
    float sum = 0;
    for (int j = 0; j < m; j++) {
      float v = x[(l * m + j) * n + i];
      sum += v * v;
    }
    y[l * n + i] = sum;
  }
}
KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, int n, int m) {
  GRADIENT(layers, DUP(x), DUP(y), n, m);
}
