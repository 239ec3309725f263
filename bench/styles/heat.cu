// One step of the heat equation in 3-D, with insulated walls and a learned diffusivity.
#include "device-math.cuh"

DEVICE void diffuse(const float *u, const float *diffusivity, float *next, int nx, int ny, int nz) {
  int x = global_x(), y = global_y(), z = blockIdx.z;
  if (x >= nx || y >= ny) return;
  int at = (z * ny + y) * nx + x;
  float here = u[at], flux = 0;
  if (x > 0) flux += u[at - 1] - here;
  if (x < nx - 1) flux += u[at + 1] - here;
  if (y > 0) flux += u[at - nx] - here;
  if (y < ny - 1) flux += u[at + nx] - here;
  if (z > 0) flux += u[at - nx * ny] - here;
  if (z < nz - 1) flux += u[at + nx * ny] - here;
  next[at] = here + *diffusivity * flux;
}

KERNEL primal(const float *u, const float *diffusivity, float *next, int nx, int ny, int nz) {
  diffuse(u, diffusivity, next, nx, ny, nz);
}

KERNEL gradient(const float *u, float *d_u, const float *diffusivity, float *d_diffusivity, float *next,
                float *d_next, int nx, int ny, int nz) {
  GRADIENT(diffuse, DUP(u), DUP(diffusivity), DUP(next), CONST(nx), CONST(ny), CONST(nz));
}
