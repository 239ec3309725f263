// The energy of each spring in a mesh whose edges are sorted by their first vertex.
#include "device-math.cuh"

static __device__ __attribute__((noinline)) float distance(const Vec3 &a, const Vec3 &b) {
  Vec3 d = a - b;
  return sqrtf(dot(d, d) + 0.01f);
}

DEVICE void spring_energy(const Vec3 *vertices, const int *from, const int *to, const float *rest,
                          const float *stiffness, float *energy, int edges) {
  int e = global_x();
  if (e >= edges) return;
  float stretch = distance(vertices[from[e]], vertices[to[e]]) - rest[e];
  energy[e] = 0.5f * *stiffness * stretch * stretch;
}

KERNEL primal(const Vec3 *vertices, const int *from, const int *to, const float *rest, const float *stiffness,
              float *energy, int edges) {
  spring_energy(vertices, from, to, rest, stiffness, energy, edges);
}

KERNEL gradient(const Vec3 *vertices, Vec3 *d_vertices, const int *from, const int *to, const float *rest,
                float *d_rest, const float *stiffness, float *d_stiffness, float *energy, float *d_energy,
                int edges) {
  GRADIENT(spring_energy, DUP(vertices), CONST(from), CONST(to), DUP(rest), DUP(stiffness), DUP(energy),
           CONST(edges));
}
