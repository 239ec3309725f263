// Batch normalisation and ReLU over NCHW, with the channel found by division.
#include "device-math.cuh"

DEVICE void batch_norm(const float *in, const float *mean, const float *log_variance, const float *weight,
                       const float *bias, float *out, unsigned channels, unsigned plane, unsigned total) {
  const unsigned index = blockDim.x * blockIdx.x + threadIdx.x;
  if (index < total) {
    const unsigned c = (index / plane) % channels;
    const float normal = (in[index] - mean[c]) * expf(-0.5f * log_variance[c]);
    const float result = normal * weight[c] + bias[c];
    out[index] = result > 0.f ? result : 0.f;
  }
}

KERNEL primal(const float *in, const float *mean, const float *log_variance, const float *weight,
              const float *bias, float *out, unsigned channels, unsigned plane, unsigned total) {
  batch_norm(in, mean, log_variance, weight, bias, out, channels, plane, total);
}

KERNEL gradient(const float *in, float *d_in, const float *mean, float *d_mean, const float *log_variance,
                float *d_log_variance, const float *weight, float *d_weight, const float *bias, float *d_bias,
                float *out, float *d_out, unsigned channels, unsigned plane, unsigned total) {
  GRADIENT(batch_norm, DUP(in), DUP(mean), DUP(log_variance), DUP(weight), DUP(bias), DUP(out),
           CONST(channels), CONST(plane), CONST(total));
}
