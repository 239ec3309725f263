// A maximum that keeps an old NaN, which no atomicrmw does.
#include "kernels.cuh"

// EXPECT: swap-loops
// LAUNCH: d=nan,1
KERNEL maximum(const float *__restrict__ x, float *d) {
  int *cell = (int *)d, seen = *cell, old;
  float value = x[flat_id()];
  do {
    old = seen;
    float held = __builtin_bit_cast(float, old);
    seen = __nvvm_atom_cas_gen_i(cell, old, __builtin_bit_cast(int, value > held ? value : held));
  } while (seen != old);
}
