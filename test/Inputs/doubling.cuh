// A tape that doubles, and a recurrence in whole numbers to fill it.
#pragma once
#include "kernels.cuh"

DEVICE float step(float state, float input) { return ((int)(3 * state + input) & 15) - 7; }

// As Enzyme does it, before trip k.
template <bool zeroes, class T> DEVICE void grow(T *&tape, size_t k) {
  size_t m = k + 1;
  if (!(m & 1) || __builtin_popcountl(m) > 2) return;
  size_t size = sizeof(T) << (64 - __builtin_clzl(m)), kept = m == 1 ? 0 : size >> 1;
  char *larger = (char *)malloc(size);
  __builtin_memcpy(larger, tape, kept);
  if (zeroes) __builtin_memset(larger + kept, 0, size - kept);
  free(tape);
  tape = (T *)larger;
}
