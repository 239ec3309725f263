// Scale and shift per channel, channels fastest.
#include "../corpus/prelude.cuh"

DEVICE void channel_affine(const float *x, const float *g, const float *b, float *y, int n, int channels) {
  int i = global_x();
  if (i < n) y[i] = g[i % channels] * x[i] + b[i % channels];
}

KERNEL primal(const float *x, const float *g, const float *b, float *y, int n, int channels) { channel_affine(x, g, b, y, n, channels); }

KERNEL gradient(const float *x, float *d_x, const float *g, float *d_g, const float *b, float *d_b, float *y, float *d_y, int n, int channels) {
  GRADIENT(channel_affine, DUP(x), DUP(g), DUP(b), DUP(y), CONST(n), CONST(channels));
}
