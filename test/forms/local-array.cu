// A callee that is not inlined accumulates into the shadow of a local array: atomics on private memory. Flags: none.
#include "../../bench/corpus/prelude.cuh"

static __device__ __attribute__((noinline)) float volume(const float *v) { return v[0] * v[1] * v[2]; }

DEVICE void boxes(const float *x, float *y, int n) {
  int i = global_x();
  if (i >= n) return;
  float side[3] = {x[i], x[i] + 1, x[i] + 2};
  float v = volume(side);
  y[i] = v * v;
}

KERNEL primal(const float *x, float *y, int n) { boxes(x, y, n); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, int n) { GRADIENT(boxes, DUP(x), DUP(y), CONST(n)); }
