// One step of the 2-D Burgers equation with Rusanov fluxes, in f64, with clamped edges.
#include "device-math.cuh"

DEVICE double rusanov(double left, double right) {
  double speed = fmax(fabs(left), fabs(right));
  return 0.25 * (left * left + right * right) - 0.5 * speed * (right - left);
}

DEVICE void burgers_step(const double *u, double *next, size_t nx, size_t ny, double cfl) {
  const size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  const size_t j = (size_t)blockIdx.y * blockDim.y + threadIdx.y;
  if (i >= nx || j >= ny) return;
  auto at = [&](size_t a, size_t b) { return u[a + nx * b]; };
  const double here = at(i, j);
  const double west = at(i > 0 ? i - 1 : i, j), east = at(min(i + 1, nx - 1), j);
  const double south = at(i, j > 0 ? j - 1 : j), north = at(i, min(j + 1, ny - 1));
  const double net = rusanov(here, east) - rusanov(west, here) + rusanov(here, north) - rusanov(south, here);
  next[i + nx * j] = here - cfl * net;
}

KERNEL primal(const double *u, double *next, size_t nx, size_t ny, double cfl) {
  burgers_step(u, next, nx, ny, cfl);
}

KERNEL gradient(const double *u, double *d_u, double *next, double *d_next, size_t nx, size_t ny,
                double cfl) {
  GRADIENT(burgers_step, DUP(u), DUP(next), CONST(nx), CONST(ny), CONST(cfl));
}
