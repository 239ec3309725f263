// A struct copied from a gathered slot: the adjoint of memcpy is not atomic, so it races when parents repeat. Flags: none.
#include "../../bench/corpus/prelude.cuh"

struct Body { float x, y, z, u, v, w; };

DEVICE void resample(const Body *from, const int *parent, Body *to, int n) {
  int i = global_x();
  if (i < n) to[i] = from[parent[i]];
}

KERNEL primal(const Body *from, const int *parent, Body *to, int n) { resample(from, parent, to, n); }

KERNEL gradient(const Body *from, Body *d_from, const int *parent, Body *to, Body *d_to, int n) {
  GRADIENT(resample, DUP(from), CONST(parent), DUP(to), CONST(n));
}
