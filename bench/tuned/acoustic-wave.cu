// One leapfrog step of the 3-D acoustic wave equation: eighth order in space, a sponge layer, a point source.
#include "../corpus/prelude.cuh"

constexpr int RADIUS = 4, SPONGE = 20;

struct Grid {
  int nx, ny, nz;
  __device__ long at(int x, int y, int z) const { return ((long)z * ny + y) * nx + x; }
  __device__ bool interior(int x, int y, int z) const {
    return x >= RADIUS && x < nx - RADIUS && y >= RADIUS && y < ny - RADIUS && z >= RADIUS && z < nz - RADIUS;
  }
};

// Quadratic ramp towards both ends of an axis.
DEVICE float sponge(int i, int n) {
  int edge = i < n - 1 - i ? i : n - 1 - i;
  if (edge >= SPONGE) return 0;
  float depth = float(SPONGE - edge) / SPONGE;
  return 0.15f * depth * depth;
}

DEVICE float laplacian(const float *p, const Grid &g, int x, int y, int z) {
  const float coef[RADIUS + 1] = {-205.f / 72, 8.f / 5, -1.f / 5, 8.f / 315, -1.f / 560};
  float sum = 3 * coef[0] * p[g.at(x, y, z)];
  for (int r = 1; r <= RADIUS; r++)
    sum += coef[r] * (p[g.at(x - r, y, z)] + p[g.at(x + r, y, z)] + p[g.at(x, y - r, z)] + p[g.at(x, y + r, z)] +
                      p[g.at(x, y, z - r)] + p[g.at(x, y, z + r)]);
  return sum;
}

DEVICE void step(const float *prev, const float *cur, const float *anomaly, const float *wavelet, float *next,
                 int nx, int ny, int nz, long source, int it, float courant) {
  Grid g{nx, ny, nz};
  int x = global_x(), y = global_y(), z = blockIdx.z * blockDim.z + threadIdx.z;
  if (x >= nx || y >= ny || z >= nz) return;
  long i = g.at(x, y, z);
  if (!g.interior(x, y, z)) {
    next[i] = 0;
    return;
  }
  float c = courant * (1 + 0.25f * anomaly[i]);
  float eta = sponge(x, nx) + sponge(y, ny) + sponge(z, nz);
  float rhs = laplacian(cur, g, x, y, z);
  if (i == source) rhs += wavelet[it];
  next[i] = (2 * cur[i] - (1 - eta) * prev[i] + c * c * rhs) / (1 + eta);
}

KERNEL primal(const float *prev, const float *cur, const float *anomaly, const float *wavelet, float *next,
              int nx, int ny, int nz, long source, int it, float courant) {
  step(prev, cur, anomaly, wavelet, next, nx, ny, nz, source, it, courant);
}

KERNEL gradient(const float *prev, float *d_prev, const float *cur, float *d_cur, const float *anomaly, float *d_anomaly,
                const float *wavelet, float *d_wavelet, float *next, float *d_next,
                int nx, int ny, int nz, long source, int it, float courant) {
  GRADIENT(step, DUP(prev), DUP(cur), DUP(anomaly), DUP(wavelet), DUP(next),
           CONST(nx), CONST(ny), CONST(nz), CONST(source), CONST(it), CONST(courant));
}
