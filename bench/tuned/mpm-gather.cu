// MLS-MPM in three dimensions, grid to particles: quadratic B-splines, particles sorted by cell, F updated in place.
#include "../corpus/prelude.cuh"

struct Vec3 {
  float v[3];
  __device__ float &operator[](int i) { return v[i]; }
  __device__ float operator[](int i) const { return v[i]; }
};
struct Mat3 { float m[3][3]; };

DEVICE void bspline(float f, float w[3]) {
  w[0] = 0.5f * (1.5f - f) * (1.5f - f);
  w[1] = 0.75f - (f - 1) * (f - 1);
  w[2] = 0.5f * (f - 0.5f) * (f - 0.5f);
}

// A particle's offset runs from -1 to 1 across its cell. The grid has res + 2 nodes a side.
DEVICE void grid_to_particle(const Vec3 *grid, const int *cell, const Vec3 *offset, Vec3 *velocity, Mat3 *F,
                             int n, int res, float dt, float inv_dx) {
  int p = global_x();
  if (p >= n) return;
  int c = cell[p], side = res + 2;
  int base[3] = {c % res, c / res % res, c / (res * res)};
  float fx[3], w[3][3];
  for (int a = 0; a < 3; a++) {
    fx[a] = 1 + 0.5f * offset[p][a];
    bspline(fx[a], w[a]);
  }

  Vec3 v = {};
  Mat3 C = {};
#pragma unroll
  for (int k = 0; k < 3; k++)
#pragma unroll
    for (int j = 0; j < 3; j++)
#pragma unroll
      for (int i = 0; i < 3; i++) {
        const Vec3 &node = grid[((base[2] + k) * side + base[1] + j) * side + base[0] + i];
        float weight = w[0][i] * w[1][j] * w[2][k];
        float dpos[3] = {i - fx[0], j - fx[1], k - fx[2]};
        for (int a = 0; a < 3; a++) {
          v[a] += weight * node[a];
          for (int b = 0; b < 3; b++) C.m[a][b] += 4 * inv_dx * weight * node[a] * dpos[b];
        }
      }
  if (base[2] == 0 && v[2] < 0) v[2] = 0;  // the floor

  Mat3 old = F[p];
  for (int a = 0; a < 3; a++) {
    velocity[p][a] = v[a];
    for (int b = 0; b < 3; b++)
      F[p].m[a][b] = old.m[a][b] + dt * (C.m[a][0] * old.m[0][b] + C.m[a][1] * old.m[1][b] + C.m[a][2] * old.m[2][b]);
  }
}

KERNEL primal(const Vec3 *grid, const int *cell, const Vec3 *offset, Vec3 *velocity, Mat3 *F, int n, int res, float dt, float inv_dx) {
  grid_to_particle(grid, cell, offset, velocity, F, n, res, dt, inv_dx);
}

KERNEL gradient(const Vec3 *grid, Vec3 *d_grid, const int *cell, const Vec3 *offset, Vec3 *d_offset, Vec3 *velocity,
                Vec3 *d_velocity, Mat3 *F, Mat3 *d_F, int n, int res, float dt, float inv_dx) {
  GRADIENT(grid_to_particle, DUP(grid), CONST(cell), DUP(offset), DUP(velocity), DUP(F),
           CONST(n), CONST(res), CONST(dt), CONST(inv_dx));
}
