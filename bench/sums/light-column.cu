// One slot for each column of a grid so wide that its blocks hardly contend.
#include "../corpus/prelude.cuh"

KERNEL gradient(const float *g, float *d, int width, int height) {
  int x = global_x(), y = global_y(), i = y * width + x;
  if (x < 4 || y < 4 || x >= width - 4 || y >= height - 4) return;
  float s = g[i];
  atomicAdd(&d[x], s);
}
