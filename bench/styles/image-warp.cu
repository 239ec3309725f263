// Warps an RGB image by a flow field, with bilinear samples.
#include "device-math.cuh"

DEVICE float texel(const float *image, int width, int height, int x, int y, int channel) {
  if (x < 0 || y < 0 || x >= width || y >= height) return 0.0f;
  return image[(y * width + x) * 3 + channel];
}

DEVICE void warp(const float *image, const float *flow, float *warped, int width, int height) {
  const int x = threadIdx.x + blockIdx.x * blockDim.x;
  const int y = threadIdx.y + blockIdx.y * blockDim.y;
  if (x >= width || y >= height) return;
  const int pixel = y * width + x;
  const float sx = x + 2.0f * flow[2 * pixel], sy = y + 2.0f * flow[2 * pixel + 1];
  const int x0 = (int)floorf(sx), y0 = (int)floorf(sy);
  const float a = sx - x0, b = sy - y0;
#pragma unroll
  for (int c = 0; c < 3; c++) {
    auto at = [&](int dx, int dy) { return texel(image, width, height, x0 + dx, y0 + dy, c); };
    warped[3 * pixel + c] =
        (1 - b) * ((1 - a) * at(0, 0) + a * at(1, 0)) + b * ((1 - a) * at(0, 1) + a * at(1, 1));
  }
}

KERNEL primal(const float *image, const float *flow, float *warped, int width, int height) {
  warp(image, flow, warped, width, height);
}

KERNEL gradient(const float *image, float *d_image, const float *flow, float *d_flow, float *warped,
                float *d_warped, int width, int height) {
  GRADIENT(warp, DUP(image), DUP(flow), DUP(warped), CONST(width), CONST(height));
}
