// A block walks a list of ids. Six slots in three buffers follow from each, at three strides.
#include "../corpus/prelude.cuh"

KERNEL gradient(const int *list, const float *g, float *d_rgb, float *d_xy, float *d_w, int length) {
  float s = g[global_x()];
#pragma nounroll
  for (int j = 0; j < length; j++) {
    int id = list[blockIdx.x * length + j];
    s = s * 0.5f + 1;
    for (unsigned k = 0; k < 3; k++) atomicAdd(&d_rgb[id * 3u + k], s + k);
    atomicAdd(&d_xy[2 * id], 2 * s);
    atomicAdd(&d_xy[2 * id + 1], 3 * s);
    atomicAdd(&d_w[id], 4 * s);
  }
}
