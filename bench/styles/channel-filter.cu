// A 1-D convolution over several channels, with a row of blocks for each output channel.
#include "device-math.cuh"

DEVICE void filter(const float *__restrict__ in, const float *__restrict__ w, float *__restrict__ out,
                   int channels, int length, int taps) {
  int t = global_x(), o = blockIdx.y;
  if (t >= length - taps) return;
  float sum = 0;
  for (int c = 0; c < channels; c++)
    for (int k = 0; k < taps; k++) sum += w[(o * channels + c) * taps + k] * in[c * length + t + k];
  out[o * length + t] = sum;
}

KERNEL primal(const float *__restrict__ in, const float *__restrict__ w, float *__restrict__ out,
              int channels, int length, int taps) {
  filter(in, w, out, channels, length, taps);
}

KERNEL gradient(const float *__restrict__ in, float *d_in, const float *__restrict__ w, float *d_w,
                float *__restrict__ out, float *d_out, int channels, int length, int taps) {
  GRADIENT(filter, DUP(in), DUP(w), DUP(out), CONST(channels), CONST(length), CONST(taps));
}
