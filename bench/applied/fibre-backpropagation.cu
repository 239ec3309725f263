// One step of learnt digital backpropagation in an optical receiver: a dispersion filter, then a Kerr
// rotation.
#include "../corpus/prelude.cuh"

extern "C" __device__ float __nv_sinf(float) __attribute__((const));
extern "C" __device__ float __nv_cosf(float) __attribute__((const));

constexpr int BLOCK = 128, REACH = 6, TILE = BLOCK + 2 * REACH;

struct Cplx {
  float re, im;
};
struct Jones {
  Cplx x, y;
}; // the two polarisations

DEVICE Cplx add(Cplx a, Cplx b) { return {a.re + b.re, a.im + b.im}; }
DEVICE Cplx mul(Cplx a, Cplx b) { return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }
DEVICE float power(Cplx a) { return a.re * a.re + a.im * a.im; }

// Samples outside the frame are zero.
DEVICE Jones fetch(const float *frame, int t, int length) {
  if (t < 0 || t >= length) return {};
  const float *p = frame + 4 * t;
  return {{p[0], p[1]}, {p[2], p[3]}};
}

// blockIdx.y is the wavelength channel. The filter is symmetric, so taps is [channel, REACH + 1, 2].
// kerr is [channel, 2]: the weights of a polarisation's own power and of the other's.
DEVICE void fibre_backpropagation(const float *signal, const float *taps, const float *kerr, float *out,
                                  int length, float gain, float gamma) {
  __shared__ Jones tile[TILE];
  int lane = threadIdx.x, t = global_x(), channel = blockIdx.y;
  const float *frame = signal + 4 * channel * length;
  tile[lane] = fetch(frame, t - REACH, length);
  if (lane < 2 * REACH) tile[BLOCK + lane] = fetch(frame, t + BLOCK - REACH, length);
  __syncthreads();

  if (t < length) {
    const float *h = taps + 2 * channel * (REACH + 1);
    Cplx centre = {gain * (1.f + h[0]), gain * h[1]};
    Jones e = {mul(centre, tile[lane + REACH].x), mul(centre, tile[lane + REACH].y)};
    for (int k = 1; k <= REACH; k++) {
      Cplx tap = {gain * h[2 * k], gain * h[2 * k + 1]};
      const Jones &early = tile[lane + REACH - k], &late = tile[lane + REACH + k];
      e.x = add(e.x, mul(tap, add(early.x, late.x)));
      e.y = add(e.y, mul(tap, add(early.y, late.y)));
    }
    float own = gamma * (1.f + 0.2f * kerr[2 * channel]),
          cross = gamma * (0.67f + 0.2f * kerr[2 * channel + 1]);
    float phase_x = -own * power(e.x) - cross * power(e.y), phase_y = -own * power(e.y) - cross * power(e.x);
    Cplx x = mul(e.x, {__nv_cosf(phase_x), __nv_sinf(phase_x)});
    Cplx y = mul(e.y, {__nv_cosf(phase_y), __nv_sinf(phase_y)});
    float *p = out + 4 * (channel * length + t);
    p[0] = x.re;
    p[1] = x.im;
    p[2] = y.re;
    p[3] = y.im;
  }
}

KERNEL primal(const float *signal, const float *taps, const float *kerr, float *out, int length, float gain,
              float gamma) {
  fibre_backpropagation(signal, taps, kerr, out, length, gain, gamma);
}

KERNEL gradient(const float *signal, float *d_signal, const float *taps, float *d_taps, const float *kerr,
                float *d_kerr, float *out, float *d_out, int length, float gain, float gamma) {
  GRADIENT(fibre_backpropagation, DUP(signal), DUP(taps), DUP(kerr), DUP(out), CONST(length), CONST(gain),
           CONST(gamma));
}
