// Upsampling by eight.
#include "../corpus/prelude.cuh"

DEVICE void bilinear(const float *lo, float *hi, int w) {
  int x = global_x(), y = global_y(), i = (y >> 3) * w + (x >> 3);
  float u = (x & 7) / 8.f, v = (y & 7) / 8.f;
  hi[y * gridDim.x * blockDim.x + x] = (1 - v) * ((1 - u) * lo[i] + u * lo[i + 1]) + v * ((1 - u) * lo[i + w] + u * lo[i + w + 1]);
}

KERNEL primal(const float *lo, float *hi, int w) { bilinear(lo, hi, w); }

KERNEL gradient(const float *lo, float *d_lo, float *hi, float *d_hi, int w) {
  GRADIENT(bilinear, DUP(lo), DUP(hi), CONST(w));
}
