// No tape and no shared tree: a row of up to 1024 stays in registers, and shuffles sum it. Plain vector
// updates on the private slots; the gain's addends are summed over the block's rows. Other rows are read
// twice.
#include "reduce.cuh"

DEVICE float4 operator*(float4 a, float4 b) { return {a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w}; }
DEVICE float4 operator*(float4 a, float b) { return {a.x * b, a.y * b, a.z * b, a.w * b}; }
DEVICE float dot(float4 a, float4 b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }

KERNEL __launch_bounds__(256, 2)
    gradient(const float *__restrict__ x, float *__restrict__ d_x, const float *__restrict__ residual,
             float *__restrict__ d_residual, const float *__restrict__ gain, float *d_gain,
             float *__restrict__ out, float *__restrict__ d_out, long rows, int hidden, float eps) {
  __shared__ float4 tile[8][256];
  int lane = threadIdx.x;
  long row = blockIdx.x * 8l + threadIdx.y, offset = row * hidden;
  float squares = 0, pull = 0, scale;
  auto finish = [&] {
    squares = warp_sums<1>(&squares), pull = warp_sums<1>(&pull);
    scale = 1 / sqrtf(squares / hidden + eps), pull *= -scale * scale * scale / hidden;
  };
  if (hidden % 4 || hidden > 1024) {
    if (row >= rows) return;
    for (int c = lane; c < hidden; c += 32) {
      float h = x[offset + c] + residual[offset + c];
      squares += h * h, pull += h * d_out[offset + c] * (1 + gain[c]);
    }
    finish();
    for (int c = lane; c < hidden; c += 32) {
      float h = x[offset + c] + residual[offset + c], g = d_out[offset + c],
            d = g * (1 + gain[c]) * scale + h * pull;
      out[offset + c] = h * scale * (1 + gain[c]), d_out[offset + c] = 0, d_x[offset + c] += d,
                   d_residual[offset + c] += d;
      atomicAdd(d_gain + c, g * h * scale);
    }
    return;
  }
  int fours = row < rows ? hidden / 4 : 0;
  auto at = [&](const float *p, int k) { return (float4 *)(p + offset) + 32 * k + lane; };
  auto factor = [&](int k) { return ((const float4 *)gain)[32 * k + lane] + float4{1, 1, 1, 1}; };
  float4 h[8] = {}, g[8] = {};
#pragma unroll
  for (int k = 0; k < 8; k++)
    if (32 * k + lane < fours) h[k] = *at(x, k) + *at(residual, k), g[k] = *at(d_out, k);
#pragma unroll
  for (int k = 0; k < 8; k++)
    if (32 * k + lane < fours) squares += dot(h[k], h[k]), pull += dot(h[k], g[k] * factor(k));
  finish();
#pragma unroll
  for (int k = 0; k < 8; k++) {
    tile[threadIdx.y][32 * k + lane] = g[k] * h[k] * (fours ? scale : 0);
    if (32 * k + lane < fours) {
      float4 f = factor(k) * scale;
      *at(out, k) = h[k] * f, *at(d_out, k) = {};
      g[k] = g[k] * f + h[k] * pull;
    }
  }
#pragma unroll
  for (int k0 = 0; k0 < 8; k0 += 4) {
#pragma unroll
    for (int k = k0; k < k0 + 4; k++)
      if (32 * k + lane < fours) h[k - k0] = *at(d_x, k), h[k - k0 + 4] = *at(d_residual, k);
#pragma unroll
    for (int k = k0; k < k0 + 4; k++)
      if (32 * k + lane < fours) *at(d_x, k) = h[k - k0] + g[k], *at(d_residual, k) = h[k - k0 + 4] + g[k];
  }
  __syncthreads();
  float4 sum = {};
  for (int r = 0; r < 8; r++) sum = sum + tile[r][thread_id()];
  if (thread_id() < hidden / 4) atomicAdd((float4 *)d_gain + thread_id(), sum);
}
