// A gain for each channel of an interleaved RGB image.
#include "device-math.cuh"

DEVICE void balance(const float *in, const float *gain, float *out, int n) {
  int i = global_x();
  if (i < n) out[i] = gain[i % 3] * in[i];
}

KERNEL primal(const float *in, const float *gain, float *out, int n) { balance(in, gain, out, n); }

KERNEL gradient(const float *in, float *d_in, const float *gain, float *d_gain, float *out, float *d_out,
                int n) {
  GRADIENT(balance, DUP(in), DUP(gain), DUP(out), CONST(n));
}
