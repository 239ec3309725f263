// Nonlinear diffusion on a ring until its first cell has settled: tapes that double, and that no thread can
// replay.
#include "../corpus/prelude.cuh"

DEVICE void settle(const float *x, float *y, float limit) {
  __shared__ float ring[256];
  int t = threadIdx.x;
  float u = x[global_x()], time = 0, first;
  do {
    ring[t] = u;
    __syncthreads();
    float next = ring[(t + 1) & 255];
    first = ring[0];
    __syncthreads();
    u += 0.1f * u * u * (next - u);
    time += 1 + 0.1f * first * first;
  } while (time < limit);
  y[global_x()] = u;
}

KERNEL primal(const float *x, float *y, float limit) { settle(x, y, limit); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, float limit) {
  GRADIENT(settle, DUP(x), DUP(y), CONST(limit));
}
