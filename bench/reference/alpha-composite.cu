// Branch-free trips that keep two values each in registers; the shadow of the shared splats is gone. The
// reverse hands two values a trip through shared memory, a lane forms one splat's nine sums over a row, and
// the block sends them once.
#include "reduce.cuh"

KERNEL __launch_bounds__(256, 3)
    gradient(const float *__restrict__ splats, float *d_splats, const int *__restrict__ tile_start,
             const int *__restrict__ order, const float *__restrict__ background, float *__restrict__ image,
             float *__restrict__ d_image, int width, int height) {
  __shared__ float4 shape[32], look[32], seeds[256];
  __shared__ float2 handed[8][16][33];
  __shared__ float blue[32], partial[8][288];
  __shared__ int ids[32];
  int px = global_x(), py = global_y(), rank = thread_id(), lane = lane_id(), warp = warp_id(),
      tile = blockIdx.y * gridDim.x + blockIdx.x;
  int first = tile_start[tile], count = min(32, tile_start[tile + 1] - first);
  bool inside = px < width && py < height, done = !inside;
  float u = threadIdx.x - 7.5f, v = threadIdx.y - 7.5f, T = 1, colour[3] = {}, g[3], g_T = 0, before[32],
        falloff[32];
  for (int ch = 0; ch < 3; ch++) g[ch] = inside ? d_image[(ch * height + py) * width + px] : 0;
  if (rank < count) {
    const float *s = splats + 9l * (ids[rank] = order[first + rank]);
    shape[rank] = {12 * s[0], 12 * s[1], 0.025f + 0.015f * s[2], 0.0075f * s[3]};
    look[rank] = {0.025f + 0.015f * s[4], 0.5f + 0.5f * s[5], s[6], s[7]}, blue[rank] = s[8];
  } else if (rank < 32) {
    shape[rank] = look[rank] = {}, blue[rank] = 0;
  }
  seeds[rank] = {g[0], g[1], g[2], 0};
  __syncthreads();

  int reach = 0;
#pragma unroll
  for (int j = 0; j < 32; j += 4) {
    if (j >= count || __all_sync(ALL, done)) break;
    reach = j + 4;
#pragma unroll
    for (int k = j; k < j + 4; k++) {
      float4 s = shape[k], l = look[k];
      float dx = s.x - u, dy = s.y - v, power = -0.5f * (s.z * dx * dx + l.x * dy * dy) - s.w * dx * dy,
            e = expf(power);
      float alpha = fminf(0.99f, l.y * e), behind = T * (1 - alpha);
      bool hit = !(power > 0) & !(alpha < 1.f / 255);
      done |= hit & (behind < 1e-3f), hit &= !done;
      before[k] = T, falloff[k] = hit ? e : 0;
      if (hit)
        colour[0] += l.z * (alpha * T), colour[1] += l.w * (alpha * T), colour[2] += blue[k] * (alpha * T),
            T = behind;
    }
  }
  if (inside)
    for (int ch = 0; ch < 3; ch++) {
      int at = (ch * height + py) * width + px;
      image[at] = colour[ch] + T * background[ch], d_image[at] = 0, g_T += g[ch] * background[ch];
    }

#pragma unroll
  for (int base = 16; base >= 0; base -= 16) {
    int mine = base + lane % 16, row = lane & 16;
    float sums[9] = {};
    if (base < reach) {
#pragma unroll
      for (int j = base + 12; j >= base; j -= 4)
        if (j < reach)
#pragma unroll
          for (int k = j + 3; k >= j; k--) {
            float4 l = look[k];
            float raw = l.y * falloff[k], alpha = fminf(0.99f, raw),
                  gap = g[0] * l.z + g[1] * l.w + g[2] * blue[k] - g_T;
            handed[warp][k - base][lane] = {raw > 0.99f ? 0 : before[k] * gap * falloff[k],
                                            alpha * before[k]};
            g_T += alpha * gap;
          }
      __syncwarp();
      float4 s = shape[mine], l = look[mine];
      float m0 = 0, m1 = 0, m2 = 0, dy = s.y - v;
#pragma unroll
      for (int x = 0; x < 16; x++) {
        float2 h = handed[warp][lane % 16][row + x];
        float4 seed = seeds[32 * warp + row + x];
        float dx = s.x - (x - 7.5f), moment = h.x * dx;
        m0 += h.x, m1 += moment, m2 += moment * dx;
        sums[6] += h.y * seed.x, sums[7] += h.y * seed.y, sums[8] += h.y * seed.z;
      }
      __syncwarp();
      float x = l.y * m1, y = l.y * m0 * dy;
      sums[0] = -12 * (s.z * x + s.w * y), sums[1] = -12 * (l.x * y + s.w * x);
      sums[2] = -0.0075f * l.y * m2, sums[3] = -0.0075f * x * dy, sums[4] = -0.0075f * y * dy,
      sums[5] = 0.5f * m0;
      for (int k = 0; k < 9; k++) sums[k] += __shfl_xor_sync(ALL, sums[k], 16);
    }
    if (lane < 16)
      for (int k = 0; k < 9; k++) partial[warp][9 * mine + k] = mine < reach ? sums[k] : 0;
  }
  __syncthreads();
  for (int slot = rank; slot < 9 * count; slot += 256) {
    float sum = 0;
    for (int w = 0; w < 8; w++) sum += partial[w][slot];
    atomicAdd(d_splats + 9l * ids[slot / 9] + slot % 9, sum);
  }
}
