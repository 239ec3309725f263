// Renders a voxel grid of density and colour by marching rays, with empty-space skipping and early stopping.
#include "../corpus/prelude.cuh"

extern "C" __device__ float __nv_fminf(float, float) __attribute__((const));
extern "C" __device__ float __nv_fmaxf(float, float) __attribute__((const));

struct Sample {
  float density, r, g, b;
};
struct Span {
  float enter, leave;
};

// Narrows the span to where the ray is between -1 and 1 on one axis.
DEVICE Span clip(Span s, float origin, float direction) {
  float a = (-1.f - origin) / direction, b = (1.f - origin) / direction;
  return {__nv_fmaxf(s.enter, __nv_fminf(a, b)), __nv_fminf(s.leave, __nv_fmaxf(a, b))};
}

DEVICE Sample trilinear(const float *voxels, int n, int i, int j, int k, float u, float v, float w) {
  Sample s = {};
#pragma unroll
  for (int corner = 0; corner < 8; corner++) {
    int di = corner & 1, dj = corner >> 1 & 1, dk = corner >> 2;
    float weight = (di ? u : 1.f - u) * (dj ? v : 1.f - v) * (dk ? w : 1.f - w);
    const float *p = voxels + 4 * (((k + dk) * n + j + dj) * n + i + di);
    s = {s.density + weight * p[0], s.r + weight * p[1], s.g + weight * p[2], s.b + weight * p[3]};
  }
  return s;
}

DEVICE float sigmoid(float x) { return 1.f / (1.f + expf(-x)); }

// The camera is on the z axis. `occupied` has one entry for each brick of 4 x 4 x 4 voxels.
DEVICE void volume_raymarch(const float *voxels, const int *occupied, float *image, int n, int width,
                            int height, float distance, float fov, float step, float extinction) {
  int px = global_x(), py = global_y();
  if (px >= width || py >= height) return;
  float dx = fov * (2 * px + 1 - width) / width, dy = fov * (2 * py + 1 - height) / width;
  float dz = 1.f / sqrtf(dx * dx + dy * dy + 1.f);
  dx *= dz;
  dy *= dz;
  Span span = clip(clip(clip({0.f, 100.f}, 0.f, dx), 0.f, dy), -distance, dz);
  int steps = (int)((span.leave - span.enter) / step), bricks = n / 4;
  float transmittance = 1.f, r = 0.f, g = 0.f, b = 0.f, half = 0.5f * (n - 1);
  for (int m = 0; m < steps; m++) {
    float t = span.enter + (m + 0.5f) * step;
    float x = (t * dx + 1.f) * half, y = (t * dy + 1.f) * half, z = (t * dz - distance + 1.f) * half;
    int i = (int)x, j = (int)y, k = (int)z;
    if (i > n - 2 || j > n - 2 || k > n - 2) continue;
    if (!occupied[(k / 4 * bricks + j / 4) * bricks + i / 4]) continue;
    Sample s = trilinear(voxels, n, i, j, k, x - i, y - j, z - k);
    float alpha = 1.f - expf(-extinction * step * logf(1.f + expf(4.f * s.density)));
    r += transmittance * alpha * sigmoid(s.r);
    g += transmittance * alpha * sigmoid(s.g);
    b += transmittance * alpha * sigmoid(s.b);
    transmittance *= 1.f - alpha;
    if (transmittance < 0.01f) break;
  }
  float *pixel = image + 3 * (py * width + px); // over a white background
  pixel[0] = r + transmittance;
  pixel[1] = g + transmittance;
  pixel[2] = b + transmittance;
}

KERNEL primal(const float *voxels, const int *occupied, float *image, int n, int width, int height,
              float distance, float fov, float step, float extinction) {
  volume_raymarch(voxels, occupied, image, n, width, height, distance, fov, step, extinction);
}

KERNEL gradient(const float *voxels, float *d_voxels, const int *occupied, float *image, float *d_image,
                int n, int width, int height, float distance, float fov, float step, float extinction) {
  GRADIENT(volume_raymarch, DUP(voxels), CONST(occupied), DUP(image), CONST(n), CONST(width), CONST(height),
           CONST(distance), CONST(fov), CONST(step), CONST(extinction));
}
