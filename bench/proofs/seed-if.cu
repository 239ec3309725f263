// The seed is zeroed only under a flag.
#include "../corpus/prelude.cuh"
KERNEL gradient(float *d_x, float *d_y, float a, int keep, int n) {
  int i = global_x();
  if (i >= n) return;
  float seed = d_y[i];
  if (!keep) d_y[i] = 0;
  atomicAdd(d_x + i, a * seed);
}
