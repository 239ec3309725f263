// The promise is true (each thread reads its own x[i]), yet the function's own atomicAdd on the loss loses its atomicity.
#include "../../../bench/corpus/prelude.cuh"

__attribute__((annotate("enzyme_elementwise_read"), noinline)) __device__ void energy(const float *x, float *loss, int n) {
  int i = global_x();
  if (i < n) atomicAdd(loss, x[i] * x[i]);
}

KERNEL primal(const float *x, float *loss, int n) { energy(x, loss, n); }

KERNEL gradient(const float *x, float *d_x, float *loss, float *d_loss, int n) {
  GRADIENT(energy, DUP(x), DUP(loss), CONST(n));
}
