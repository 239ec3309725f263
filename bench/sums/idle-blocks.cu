// Random keys in a large table, and a grid 16 times as long as the data: folding leaves few blocks with work.
#include "../corpus/prelude.cuh"

KERNEL gradient(const int *key, const float *x, const float *g, float *d_table, int n) {
  int i = global_x();
  if (i < n) atomicAdd(&d_table[key[i]], g[i] / (1 + x[i] * x[i]));
}
