// Two optional shadows, which are both null unless the launch is `.both`, beside a slot that the grid shares.
#include "../corpus/prelude.cuh"
KERNEL gradient(const float *x, float *d_x, float *d_b, float *d_a, const float *d_y, float a, int n) {
  int i = global_x();
  if (i >= n) return;
  float seed = d_y[i], v = x[i];
  if (d_x) atomicAdd(d_x + i, a * seed);
  if (d_b) atomicAdd(d_b + i, seed);
  atomicAdd(d_a, v * seed);
}
