// Each pixel adds to a window around the place that a flow moves it to, so neighbours seldom meet.
#include "../corpus/prelude.cuh"

KERNEL gradient(const float *__restrict__ flow, const float *__restrict__ g, float *d_image, int width,
                int height) {
  int i = global_x(), x = i % width, y = i / width;
  float u = x + 2 * flow[2 * i], v = y + 2 * flow[2 * i + 1];
  int column = u, row = v;
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++) {
      float a = 1 - __builtin_fabsf(u - (column + dx)), b = 1 - __builtin_fabsf(v - (row + dy));
      if (a > 0 && b > 0 && column + dx >= 0 && column + dx < width && row + dy >= 0 && row + dy < height)
        atomicAdd(&d_image[(row + dy) * width + column + dx], a * b * g[i]);
    }
}
