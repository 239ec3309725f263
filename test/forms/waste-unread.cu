// A local struct with one active field: a callee accumulates into the shadows of the others, which nobody reads. Flags: none.
#include "../../bench/corpus/prelude.cuh"

struct Spring { float length, rest, stiffness; };

static __device__ __attribute__((noinline)) float force(const Spring *s) { return s->stiffness * (s->length - s->rest); }

DEVICE void springs(const float *x, float *y, int n) {
  int i = global_x();
  if (i >= n) return;
  Spring s = {x[i], 0.5f, 3.0f};
  float f = force(&s);
  y[i] = f * f;
}

KERNEL primal(const float *x, float *y, int n) { springs(x, y, n); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, int n) { GRADIENT(springs, DUP(x), DUP(y), CONST(n)); }
