// Cloud-in-cell deposit of charges on a periodic grid, by atomicAdd.
#include "device-math.cuh"

struct Particle {
  float x, y, charge;
};

DEVICE void deposit(const Particle *particles, float *rho, unsigned count, unsigned cells) {
  unsigned p = blockIdx.x * blockDim.x + threadIdx.x;
  if (p >= count) return;
  float gx = (particles[p].x + 1.0f) * (0.5f * cells), gy = (particles[p].y + 1.0f) * (0.5f * cells);
  unsigned ix = (unsigned)gx, iy = (unsigned)gy;
  float wx[2] = {1.0f - (gx - ix), gx - ix}, wy[2] = {1.0f - (gy - iy), gy - iy};
  float q = particles[p].charge;
  for (unsigned b = 0; b < 2; b++)
    for (unsigned a = 0; a < 2; a++)
      atomicAdd(&rho[(iy + b) % cells * cells + (ix + a) % cells], q * wx[a] * wy[b]);
}

KERNEL primal(const Particle *particles, float *rho, unsigned count, unsigned cells) {
  deposit(particles, rho, count, cells);
}

KERNEL gradient(const Particle *particles, Particle *d_particles, float *rho, float *d_rho, unsigned count,
                unsigned cells) {
  GRADIENT(deposit, DUP(particles), DUP(rho), CONST(count), CONST(cells));
}
