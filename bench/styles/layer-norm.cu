// Layer normalisation: a block for each row, with sums in shared memory.
#include "device-math.cuh"

constexpr int THREADS = 256, FEATURES = 768;

DEVICE float block_sum(float value, float *scratch) {
  scratch[threadIdx.x] = value;
  __syncthreads();
  for (unsigned stride = THREADS / 2; stride > 0; stride >>= 1) {
    if (threadIdx.x < stride) scratch[threadIdx.x] += scratch[threadIdx.x + stride];
    __syncthreads();
  }
  return scratch[0];
}

DEVICE void layer_norm(const float *x, const float *gamma, const float *beta, float *y, float epsilon) {
  __shared__ float sums[THREADS], squares[THREADS];
  x += (size_t)blockIdx.x * FEATURES;
  y += (size_t)blockIdx.x * FEATURES;
  float values[FEATURES / THREADS], sum = 0, square = 0;
  for (int k = 0; k < FEATURES / THREADS; k++) sum += values[k] = x[k * THREADS + threadIdx.x];
  float mean = block_sum(sum, sums) / FEATURES;
  for (float value : values) square += (value - mean) * (value - mean);
  float scale = 1.0f / sqrtf(block_sum(square, squares) / FEATURES + epsilon);
  for (int k = 0; k < FEATURES / THREADS; k++) {
    int c = k * THREADS + threadIdx.x;
    y[c] = (values[k] - mean) * scale * gamma[c] + beta[c];
  }
}

KERNEL primal(const float *x, const float *gamma, const float *beta, float *y, float epsilon) {
  layer_norm(x, gamma, beta, y, epsilon);
}

KERNEL gradient(const float *x, float *d_x, const float *gamma, float *d_gamma, const float *beta,
                float *d_beta, float *y, float *d_y, float epsilon) {
  GRADIENT(layer_norm, DUP(x), DUP(gamma), DUP(beta), DUP(y), CONST(epsilon));
}
