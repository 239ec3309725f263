// The four taps of bilinear samples that lie so far apart that only a few neighbouring lanes share a cell.
#include "../corpus/prelude.cuh"

KERNEL gradient(const int *corner, const float *g, float *d_image, int pitch, float step) {
  int i = global_x();
  float *patch = d_image + corner[i / 256];
#pragma nounroll
  for (int k = 0; k < 4; k++) {
    float x = (i % 16 + 0.5f * (k & 1)) * step, y = (i / 16 % 16 + 0.5f * (k >> 1)) * step;
    int x0 = x, y0 = y, x1 = x0 + 1 < pitch ? x0 + 1 : x0, y1 = y0 + 1 < pitch ? y0 + 1 : y0;
    float u = x - x0, v = y - y0, s = g[i];
    atomicAdd(&patch[y0 * pitch + x0], s * (1 - u) * (1 - v));
    atomicAdd(&patch[y0 * pitch + x1], s * u * (1 - v));
    atomicAdd(&patch[y1 * pitch + x0], s * (1 - u) * v);
    atomicAdd(&patch[y1 * pitch + x1], s * u * v);
  }
}
