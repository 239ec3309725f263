// The density of a mixture of Gaussians whose parameters are an array of structs.
#include "device-math.cuh"

struct Component {
  float x, y, weight;
};

DEVICE void mixture(const float *__restrict__ points, const Component *__restrict__ components,
                    float *__restrict__ density, int count, int n) {
  int i = global_x();
  if (i >= n) return;
  float px = points[2 * i], py = points[2 * i + 1], sum = 0;
  for (const Component *c = components; c != components + count; ++c) {
    float dx = px - c->x, dy = py - c->y;
    sum += c->weight * expf(-(dx * dx + dy * dy));
  }
  density[i] = sum;
}

KERNEL primal(const float *__restrict__ points, const Component *__restrict__ components,
              float *__restrict__ density, int count, int n) {
  mixture(points, components, density, count, n);
}

KERNEL gradient(const float *__restrict__ points, float *d_points, const Component *__restrict__ components,
                Component *d_components, float *__restrict__ density, float *d_density, int count, int n) {
  GRADIENT(mixture, DUP(points), DUP(components), DUP(density), CONST(count), CONST(n));
}
