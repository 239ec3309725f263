// Loads and stores of LLVM vector type: all four scalar atomics claim align 16, falsely for three. Flags: none.
#include "../../bench/corpus/prelude.cuh"

typedef float Four __attribute__((ext_vector_type(4)));

DEVICE void square(const Four *x, Four *y, int n) {
  int i = global_x();
  if (i < n) y[i] = x[i] * x[i];
}

KERNEL primal(const Four *x, Four *y, int n) { square(x, y, n); }

KERNEL gradient(const Four *x, Four *d_x, Four *y, Four *d_y, int n) { GRADIENT(square, DUP(x), DUP(y), CONST(n)); }
