// Private slots are plain, and loaded first. The stencil's 25 addends are gathered from a shared tile, so the
// block sends one vector atomic for every four points of its tile and halo.
#include "reduce.cuh"

DEVICE float sponge(int i, int n) {
  float depth = max(20 - min(i, n - 1 - i), 0) * 0.05f;
  return 0.15f * depth * depth;
}
DEVICE float coef(int r) {
  return r == 1 ? 8.f / 5 : r == 2 ? -1.f / 5 : r == 3 ? 8.f / 315 : r == 4 ? -1.f / 560 : 0;
}
DEVICE void axpy(float4 &s, float a, float4 v) {
  s.x += a * v.x, s.y += a * v.y, s.z += a * v.z, s.w += a * v.w;
}

KERNEL __launch_bounds__(512, 4)
    gradient(const float *__restrict__ prev, float *__restrict__ d_prev, const float *__restrict__ cur,
             float *__restrict__ d_cur, const float *__restrict__ anomaly, float *__restrict__ d_anomaly,
             const float *__restrict__ wavelet, float *d_wavelet, float *__restrict__ next,
             float *__restrict__ d_next, int nx, int ny, int nz, long source, int it, float courant) {
  __shared__ float4 tile[4][4][8], centre[4][4][8];
  constexpr float C0 = 3 * (-205.f / 72);
  int tx = threadIdx.x, ty = threadIdx.y, tz = threadIdx.z;
  int x0 = blockIdx.x * 32, y0 = blockIdx.y * 4, z0 = blockIdx.z * 4, x = x0 + tx, y = y0 + ty, z = z0 + tz;
  long plane = (long)nx * ny, i = z * plane + (long)y * nx + x;
  if (x < nx && y < ny && z + 4 < nz && tx % 8 < 6) { // for a block of the next wave
    const float *p = tx % 8 == 0   ? d_next
                     : tx % 8 == 1 ? prev
                     : tx % 8 == 2 ? anomaly
                     : tx % 8 == 3 ? d_prev
                     : tx % 8 == 4 ? d_anomaly
                                   : cur + 4 * plane;
    if (tx % 8 < 5 || z + 8 < nz) asm volatile("prefetch.global.L2 [%0];" ::"l"(p + i + 4 * plane));
  }
  float w = 0, own = 0;
  if (x >= 4 && x < nx - 4 && y >= 4 && y < ny - 4 && z >= 4 && z < nz - 4) {
    float g = d_next[i], before = prev[i], c = anomaly[i];
    float old_prev = d_prev[i], old_anomaly = d_anomaly[i];
    const float *p = cur + i;
    float now = *p, rhs = C0 * now;
#pragma unroll
    for (int r = 1; r <= 4; r++)
      rhs += coef(r) * (p[-r] + p[r] + p[-r * nx] + p[r * nx] + p[-r * plane] + p[r * plane]);
    c = courant * (1 + 0.25f * c);
    float eta = sponge(x, nx) + sponge(y, ny) + sponge(z, nz), inverse = __fdividef(1, 1 + eta);
    g *= inverse, w = g * c * c, own = 2 * g + C0 * w;
    if (i == source) rhs += wavelet[it], atomicAdd(d_wavelet + it, w);
    next[i] = (2 * now - (1 - eta) * before + c * c * rhs) / (1 + eta);
    d_next[i] = 0;
    d_prev[i] = old_prev - (1 - eta) * g;
    d_anomaly[i] = old_anomaly + 0.5f * courant * c * rhs * g;
  } else if (x < nx && y < ny && z < nz) {
    next[i] = 0, d_next[i] = 0;
  }
  ((float *)tile[tz][ty])[tx] = w, ((float *)centre[tz][ty])[tx] = own;
  __syncthreads();

  auto send = [&](int x, int y, int z, float4 v) {
    if ((unsigned)x >= nx || (unsigned)y >= ny || (unsigned)z >= nz) return;
    float *p = d_cur + z * plane + (long)y * nx + x;
    if (nx % 4 == 0) return (void)atomicAdd((float4 *)p, v);
    atomicAdd(p, v.x);
    if (x + 1 < nx) atomicAdd(p + 1, v.y);
    if (x + 2 < nx) atomicAdd(p + 2, v.z);
    if (x + 3 < nx) atomicAdd(p + 3, v.w);
  };
  auto along_x = [&](float4 &s, float4 v, int shift) { // v lies `shift` points to the right of s
    float in[4] = {v.x, v.y, v.z, v.w}, *out = &s.x;
#pragma unroll
    for (int m = 0; m < 4; m++)
#pragma unroll
      for (int k = 0; k < 4; k++)
        if (int r = abs(k + shift - m); r >= 1 && r <= 4) out[m] += coef(r) * in[k];
  };
  int q = tx % 8, a = tx / 8, b = ty; // b is the same across a warp
  if (tz == 0) {
    float4 s = centre[a][b][q];
    along_x(s, tile[a][b][q], 0);
    if (q > 0) along_x(s, tile[a][b][q - 1], -4);
    if (q < 7) along_x(s, tile[a][b][q + 1], 4);
#pragma unroll
    for (int k = 1; k < 4; k++)
      axpy(s, coef(abs((b ^ k) - b)), tile[a][b ^ k][q]), axpy(s, coef(abs((a ^ k) - a)), tile[a ^ k][b][q]);
    send(x0 + 4 * q, y0 + b, z0 + a, s);
  } else if (tz < 3) {
    float4 low = {}, high = {};
#pragma unroll
    for (int k = 0; k < 4; k++) {
      float4 v = tz == 1 ? tile[a][k][q] : tile[k][a][q];
      axpy(low, coef(k - b + 4), v), axpy(high, coef(b + 4 - k), v);
    }
    if (tz == 1)
      send(x0 + 4 * q, y0 + b - 4, z0 + a, low), send(x0 + 4 * q, y0 + b + 4, z0 + a, high);
    else
      send(x0 + 4 * q, y0 + a, z0 + b - 4, low), send(x0 + 4 * q, y0 + a, z0 + b + 4, high);
  } else if (ty < 2 && tx < 16) {
    float4 s = {};
    if (ty == 0)
      along_x(s, tile[tx / 4][tx % 4][0], 4);
    else
      along_x(s, tile[tx / 4][tx % 4][7], -4);
    send(ty == 0 ? x0 - 4 : x0 + 32, y0 + tx % 4, z0 + tx / 4, s);
  }
}
