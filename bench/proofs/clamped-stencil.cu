// Five points, clamped to the grid's edges. In `.thin` the grid has two rows, so every thread is at an edge.
#include "../corpus/prelude.cuh"

DEVICE int clamp(int i, int last) { return i < 0 ? 0 : i > last ? last : i; }

KERNEL gradient(float *d_u, const float *d_v, int width, int height) {
  int i = global_x(), j = global_y();
  if (i >= width || j >= height) return;
  auto at = [&](int x, int y) { return &d_u[clamp(y, height - 1) * width + clamp(x, width - 1)]; };
  float seed = d_v[j * width + i];
  atomicAdd(at(i, j), -4 * seed);
  atomicAdd(at(i - 1, j), seed);
  atomicAdd(at(i + 1, j), seed);
  atomicAdd(at(i, j - 1), seed);
  atomicAdd(at(i, j + 1), seed);
}
