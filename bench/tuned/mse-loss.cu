// The primal sums into one cell with an atomic.
#include "../corpus/prelude.cuh"

DEVICE void mse_loss(const float *x, const float *t, const float *w, float *loss, int n) {
  int i = global_x();
  if (i >= n) return;
  float r = w[0] * x[i] + w[1] - t[i];
  __atomic_fetch_add(loss, r * r, __ATOMIC_RELAXED);
}

KERNEL primal(const float *x, const float *t, const float *w, float *loss, int n) { mse_loss(x, t, w, loss, n); }

KERNEL gradient(const float *x, float *d_x, const float *t, const float *w, float *d_w, float *loss, float *d_loss, int n) {
  GRADIENT(mse_loss, DUP(x), CONST(t), DUP(w), DUP(loss), CONST(n));
}
