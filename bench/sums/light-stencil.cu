// Three points along y and nothing else to do, so that a barrier has the least to pay for it.
#include "../corpus/prelude.cuh"

KERNEL gradient(const float *g, float *d, int width, int height) {
  int x = global_x(), y = global_y(), i = y * width + x;
  if (x < 4 || y < 4 || x >= width - 4 || y >= height - 4) return;
  float s = g[i];
  atomicAdd(&d[i - width], s);
  atomicAdd(&d[i], -2 * s);
  atomicAdd(&d[i + width], s);
}
