// A private slot and a shared scalar, with the line tables that -g gives at -O3. Flags: -g -fdebug-compilation-dir=. -ffile-prefix-map=$(clang++-19 -print-resource-dir)=clang
#include "../../bench/corpus/prelude.cuh"

DEVICE void scale(const float *x, const float *w, float *y, int n) {
  int i = global_x();
  if (i < n) y[i] = w[0] * x[i] * x[i];
}

KERNEL primal(const float *x, const float *w, float *y, int n) { scale(x, w, y, n); }

KERNEL gradient(const float *x, float *d_x, const float *w, float *d_w, float *y, float *d_y, int n) {
  GRADIENT(scale, DUP(x), DUP(w), DUP(y), CONST(n));
}
