// A block walks a list of ids, and only `lanes` lanes of each warp take part in a trip.
#include "../corpus/prelude.cuh"

KERNEL gradient(const int *list, const float *g, float *d_a, float *d_b, float *d_c, int length, int lanes) {
  float s = g[global_x()];
#pragma nounroll
  for (int j = 0; j < length; j++) {
    if (((j + threadIdx.x) & 31) >= lanes) continue;
    int id = list[blockIdx.x * length + j];
    s = s * 0.5f + 1;
    atomicAdd(&d_a[id], s);
    atomicAdd(&d_b[2 * id], 2 * s);
    atomicAdd(&d_c[4 * id], 3 * s);
  }
}
