// A compare-and-swap sum, with a store between its first load and the loop. Not Enzyme's.
#include "../corpus/prelude.cuh"

KERNEL gradient(const float *table, float *d_table, const unsigned *bin, float *y, float *d_y, long n, unsigned bins) {
  long k = (long)blockIdx.x * blockDim.x + threadIdx.x;
  if (k >= n || bin[k] >= bins) return;
  int *cell = (int *)&d_table[bin[k]], seen = *cell;
  float seed = d_y[k];
  d_y[k] = 0;
  while (!__atomic_compare_exchange_n(cell, &seen, __builtin_bit_cast(int, __builtin_bit_cast(float, seen) + seed), false,
                                      __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {}
}
