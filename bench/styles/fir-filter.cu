// A 1-D convolution whose taps are learned, and whose length is known only at run time.
#include "device-math.cuh"

DEVICE void filter(const float *__restrict__ signal, const float *__restrict__ taps, float *__restrict__ out,
                   int tap_count, int n) {
  int t = global_x();
  if (t >= n) return;
  float acc = 0.0f;
  for (int k = 0; k < tap_count; k++) {
    int source = t + k - tap_count / 2;
    if (source >= 0 && source < n) acc += taps[k] * signal[source];
  }
  out[t] = acc;
}

KERNEL primal(const float *__restrict__ signal, const float *__restrict__ taps, float *__restrict__ out,
              int tap_count, int n) {
  filter(signal, taps, out, tap_count, n);
}

KERNEL gradient(const float *__restrict__ signal, float *d_signal, const float *__restrict__ taps,
                float *d_taps, float *__restrict__ out, float *d_out, int tap_count, int n) {
  GRADIENT(filter, DUP(signal), DUP(taps), DUP(out), CONST(tap_count), CONST(n));
}
