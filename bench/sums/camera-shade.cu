// One thread for each camera, point and channel; every point's view direction feeds one of a few 4x4 matrices.
#include "../corpus/prelude.cuh"

struct Vec3 { float x, y, z; };
DEVICE Vec3 operator+(const Vec3 &a, const Vec3 &b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
DEVICE Vec3 operator*(float s, const Vec3 &a) { return {s * a.x, s * a.y, s * a.z}; }
DEVICE float dot(const Vec3 &a, const Vec3 &b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

DEVICE void shade(const float *poses, const Vec3 *points, const float *coefficients, const int *visible, float *colour,
                  int cameras, int n, int channels) {
  unsigned id = blockIdx.x * blockDim.x + threadIdx.x;
  if (id >= cameras * n * channels) return;
  unsigned pair = id / channels, channel = id % channels, camera = pair / n, point = pair % n;
  if (visible[pair] <= 0) return;
  const float *m = poses + 16 * camera;
  Vec3 eye = m[3] * Vec3{m[0], m[1], m[2]} + m[7] * Vec3{m[4], m[5], m[6]} + m[11] * Vec3{m[8], m[9], m[10]};
  Vec3 ray = points[point] + eye;
  ray = 1 / sqrtf(0.1f + dot(ray, ray)) * ray;
  const float *c = coefficients + 4 * channels * point + channel;
  colour[id] = 0.3f * c[0] + 0.5f * (ray.z * c[2 * channels] - ray.y * c[channels] - ray.x * c[3 * channels]);
}

KERNEL primal(const float *poses, const Vec3 *points, const float *coefficients, const int *visible, float *colour,
              int cameras, int n, int channels) {
  shade(poses, points, coefficients, visible, colour, cameras, n, channels);
}

KERNEL gradient(const float *poses, float *d_poses, const Vec3 *points, Vec3 *d_points, const float *coefficients,
                float *d_coefficients, const int *visible, float *colour, float *d_colour, int cameras, int n, int channels) {
  GRADIENT(shade, DUP(poses), DUP(points), DUP(coefficients), CONST(visible), DUP(colour), CONST(cameras), CONST(n),
           CONST(channels));
}
