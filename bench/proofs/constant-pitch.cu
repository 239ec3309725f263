// A grid with constant pitches, whose planes only the launch's shape keeps apart.
#include "../corpus/prelude.cuh"

DEVICE void mix(const float *__restrict__ a, float *__restrict__ b) {
  const int plane = 128 * 120 * 150;
  int i = threadIdx.x + 128 * blockIdx.x + 128 * 120 * blockIdx.y;
  b[i] = a[i] * a[i + plane];
}

KERNEL gradient(const float *a, float *d_a, float *b, float *d_b) { GRADIENT(mix, DUP(a), DUP(b)); }
