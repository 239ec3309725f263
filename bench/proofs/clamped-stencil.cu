// Five points, clamped to the grid's edges.
#include "../corpus/prelude.cuh"

#ifndef REAL
#define REAL float
#endif

DEVICE int clamp(int i, int last) { return i < 0 ? 0 : i > last ? last : i; }
DEVICE void add(REAL *slot, REAL value) { __atomic_fetch_add(slot, value, __ATOMIC_RELAXED); }

KERNEL gradient(REAL *d_u, const REAL *d_v, int width, int height) {
  int i = global_x(), j = global_y();
  if (i >= width || j >= height) return;
  auto at = [&](int x, int y) { return &d_u[clamp(y, height - 1) * width + clamp(x, width - 1)]; };
  REAL seed = d_v[j * width + i];
  add(at(i, j), -4 * seed);
  add(at(i - 1, j), seed);
  add(at(i + 1, j), seed);
  add(at(i, j - 1), seed);
  add(at(i, j + 1), seed);
}
