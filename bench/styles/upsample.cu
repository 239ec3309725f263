// Nearest-neighbour upsampling by two, with a gain for each channel.
#include "device-math.cuh"

DEVICE void upsample(const float *in, const float *gain, float *out, unsigned width, unsigned height) {
  unsigned x = global_x(), y = global_y(), channel = blockIdx.z;
  if (x >= 2 * width || y >= 2 * height) return;
  out[(channel * 2 * height + y) * 2 * width + x] =
      gain[channel] * in[(channel * height + y / 2) * width + x / 2];
}

KERNEL primal(const float *in, const float *gain, float *out, unsigned width, unsigned height) {
  upsample(in, gain, out, width, height);
}

KERNEL gradient(const float *in, float *d_in, const float *gain, float *d_gain, float *out, float *d_out,
                unsigned width, unsigned height) {
  GRADIENT(upsample, DUP(in), DUP(gain), DUP(out), CONST(width), CONST(height));
}
