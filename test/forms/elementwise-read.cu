// The enzyme_elementwise_read annotation, under an Enzyme that does not know it. Flags: none.
#include "../../bench/corpus/prelude.cuh"

// The promise holds when step and n have no common factor.
__attribute__((annotate("enzyme_elementwise_read")))
DEVICE void permute(const float *x, float *y, int n, int step) {
  int i = global_x();
  if (i < n) y[i] = x[i * step % n] * x[i * step % n];
}

KERNEL primal(const float *x, float *y, int n, int step) { permute(x, y, n, step); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, int n, int step) {
  GRADIENT(permute, DUP(x), DUP(y), CONST(n), CONST(step));
}
