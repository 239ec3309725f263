// Overlapping 3x3 max pooling with stride 2, over a flat index that is split by div and mod.
#include "device-math.cuh"

DEVICE void max_pool(const float *bottom, float *top, int height, int width, int outputs) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index >= outputs) return;
  int pooled_height = (height - 1) / 2, pooled_width = (width - 1) / 2;
  int pw = index % pooled_width, ph = (index / pooled_width) % pooled_height;
  int plane = index / pooled_width / pooled_height;
  const float *slice = bottom + plane * height * width;
  float best = -3.4e38f;
  for (int h = 2 * ph; h < 2 * ph + 3; ++h)
    for (int w = 2 * pw; w < 2 * pw + 3; ++w)
      if (slice[h * width + w] > best) best = slice[h * width + w];
  top[index] = best;
}

KERNEL primal(const float *bottom, float *top, int height, int width, int outputs) {
  max_pool(bottom, top, height, width, outputs);
}

KERNEL gradient(const float *bottom, float *d_bottom, float *top, float *d_top, int height, int width,
                int outputs) {
  GRADIENT(max_pool, DUP(bottom), DUP(top), CONST(height), CONST(width), CONST(outputs));
}
