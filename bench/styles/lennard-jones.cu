// Soft-core Lennard-Jones forces over a neighbour list that is stored column by column.
#include "device-math.cuh"

DEVICE void forces(const Vec3 *__restrict__ pos, const int *__restrict__ count, const int *__restrict__ list,
                   Vec3 *__restrict__ force, int atoms, float cutoff2) {
  int i = threadIdx.x + blockDim.x * blockIdx.x;
  if (i < atoms) {
    Vec3 own = pos[i], f = {0, 0, 0};
    for (int k = 0; k < count[i]; ++k) {
      int j = list[k * atoms + i];
      Vec3 d = own - pos[j];
      float r2 = dot(d, d);
      if (j == i || r2 >= cutoff2) continue;
      float inv2 = 1.0f / (r2 + 0.8f), inv6 = inv2 * inv2 * inv2;
      f = f + 24.0f * inv2 * inv6 * (2.0f * inv6 - 1.0f) * d;
    }
    force[i] = f;
  }
}

KERNEL primal(const Vec3 *__restrict__ pos, const int *__restrict__ count, const int *__restrict__ list,
              Vec3 *__restrict__ force, int atoms, float cutoff2) {
  forces(pos, count, list, force, atoms, cutoff2);
}

KERNEL gradient(const Vec3 *__restrict__ pos, Vec3 *d_pos, const int *__restrict__ count,
                const int *__restrict__ list, Vec3 *__restrict__ force, Vec3 *d_force, int atoms,
                float cutoff2) {
  GRADIENT(forces, DUP(pos), CONST(count), CONST(list), DUP(force), CONST(atoms), CONST(cutoff2));
}
