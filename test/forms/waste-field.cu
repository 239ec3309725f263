// A callee fills two fields and its caller uses one: d_z receives zero. Flags: none.
#include "../../bench/corpus/prelude.cuh"

struct Pair { float used, unused; };

static __device__ __attribute__((noinline)) void squares(Pair *p, const float *a, const float *b) {
  p->used = *a * *a;
  p->unused = *b * *b;
}

DEVICE void first(const float *x, const float *z, float *y, int n) {
  int i = global_x();
  if (i >= n) return;
  Pair p;
  squares(&p, x + i, z + i);
  y[i] = p.used;
}

KERNEL primal(const float *x, const float *z, float *y, int n) { first(x, z, y, n); }

KERNEL gradient(const float *x, float *d_x, const float *z, float *d_z, float *y, float *d_y, int n) {
  GRADIENT(first, DUP(x), DUP(z), DUP(y), CONST(n));
}
