// A 3x3 convolution with learned weights and zero padding.
#include "device-math.cuh"

DEVICE void convolve(const float *in, const float *kernel, float *out, int width, int height) {
  int x = global_x(), y = global_y();
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      if (x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height)
        sum += kernel[3 * dy + dx + 4] * in[(y + dy) * width + x + dx];
  out[y * width + x] = sum;
}

KERNEL primal(const float *in, const float *kernel, float *out, int width, int height) {
  convolve(in, kernel, out, width, height);
}

KERNEL gradient(const float *in, float *d_in, const float *kernel, float *d_kernel, float *out, float *d_out,
                int width, int height) {
  GRADIENT(convolve, DUP(in), DUP(kernel), DUP(out), CONST(width), CONST(height));
}
