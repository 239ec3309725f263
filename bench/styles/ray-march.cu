// Emission and absorption along rays through a density volume, with trilinear samples.
#include "device-math.cuh"

DEVICE float mix(float a, float b, float t) { return a + t * (b - a); }

DEVICE float sample(const float *volume, int side, Vec3 at) {
  int x = (int)at.x, y = (int)at.y, z = (int)at.z;
  float fx = at.x - x, fy = at.y - y, fz = at.z - z;
  const float *near = volume + (z * side + y) * side + x, *far = near + side * side;
  return mix(mix(mix(near[0], near[1], fx), mix(near[side], near[side + 1], fx), fy),
             mix(mix(far[0], far[1], fx), mix(far[side], far[side + 1], fx), fy), fz);
}

DEVICE void render(const float *__restrict__ volume, float *image, int side, int width, int height) {
  constexpr int STEPS = 48;
  int px = blockIdx.x * blockDim.x + threadIdx.x, py = blockIdx.y * blockDim.y + threadIdx.y;
  if (px >= width || py >= height) return;
  float u = (px + 0.5f) / width - 0.5f, v = (py + 0.5f) / height - 0.5f, extent = side - 1;
  Vec3 origin = extent * Vec3{0.5f + 0.4f * u, 0.5f + 0.4f * v, 0};
  Vec3 step = extent / STEPS * Vec3{0.55f * u, 0.55f * v, 1};
  float light = 0, transmittance = 1;
  for (int s = 0; s < STEPS; s++) {
    float density = sample(volume, side, origin + (s + 0.5f) * step);
    float alpha = 1 - expf(-0.3f * density * density);
    light += transmittance * alpha * (1 - s / (float)STEPS);
    transmittance *= 1 - alpha;
  }
  image[py * width + px] = light;
}

KERNEL primal(const float *__restrict__ volume, float *image, int side, int width, int height) {
  render(volume, image, side, width, height);
}

KERNEL gradient(const float *__restrict__ volume, float *d_volume, float *image, float *d_image, int side,
                int width, int height) {
  GRADIENT(render, DUP(volume), DUP(image), CONST(side), CONST(width), CONST(height));
}
