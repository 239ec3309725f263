// Obstacle cost of a seven-joint arm at each waypoint: forward kinematics, then spheres against spheres.
#include "../corpus/prelude.cuh"

extern "C" __device__ float __nv_sinf(float) __attribute__((const));
extern "C" __device__ float __nv_cosf(float) __attribute__((const));

constexpr int JOINTS = 7;
constexpr float LINK_RADIUS = 0.06f, JOINT_LIMIT = 0.9f;

struct Vec3 {
  float x, y, z;
};
struct Frame {
  Vec3 ex, ey, ez, origin;
};
struct Link {
  float a, d, twist, offset;
}; // Denavit-Hartenberg parameters
struct Obstacle {
  Vec3 centre;
  float log_size;
};

DEVICE Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
DEVICE Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
DEVICE Vec3 operator*(float s, Vec3 a) { return {s * a.x, s * a.y, s * a.z}; }
DEVICE float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

DEVICE Frame next_frame(const Frame &f, const Link &link, float angle, float scale) {
  float c = __nv_cosf(angle + link.offset), s = __nv_sinf(angle + link.offset);
  float ct = __nv_cosf(link.twist), st = __nv_sinf(link.twist);
  Vec3 ex = c * f.ex + s * f.ey, ey = c * f.ey - s * f.ex;
  return {ex, ct * ey + st * f.ez, ct * f.ez - st * ey, f.origin + scale * (link.a * ex + link.d * f.ez)};
}

// Linear inside an obstacle and quadratic within the margin around it.
DEVICE float hinge(float gap, float margin) {
  if (gap < 0) return 0.5f * margin - gap;
  return (gap - margin) * (gap - margin) / (2 * margin);
}

DEVICE void arm_collision(const float *q, const Link *links, const Obstacle *obstacles, const int *kind,
                          float *cost, int waypoints, int n_obstacles, float scale, float margin) {
  int w = global_x();
  if (w >= waypoints) return;
  Frame frame = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
  float total = 0;
  for (int j = 0; j < JOINTS; j++) {
    float angle = q[w * JOINTS + j];
    float excess = __builtin_fabsf(angle) - JOINT_LIMIT;
    if (excess > 0) total += 10 * excess * excess;
    frame = next_frame(frame, links[j], angle, scale);
    if (j == 0) continue; // The base cannot move out of the way.
    for (int o = 0; o < n_obstacles; o++) {
      if (kind[o] == 0) continue; // An unused slot.
      Vec3 d = frame.origin - obstacles[o].centre;
      float reach = LINK_RADIUS + 0.12f * expf(obstacles[o].log_size);
      float r2 = dot(d, d);
      if (r2 >= (reach + margin) * (reach + margin)) continue;
      total += hinge(sqrtf(r2 + 1e-6f) - reach, margin);
    }
  }
  cost[w] = total;
}

KERNEL primal(const float *q, const Link *links, const Obstacle *obstacles, const int *kind, float *cost,
              int waypoints, int n_obstacles, float scale, float margin) {
  arm_collision(q, links, obstacles, kind, cost, waypoints, n_obstacles, scale, margin);
}

KERNEL gradient(const float *q, float *d_q, const Link *links, Link *d_links, const Obstacle *obstacles,
                const int *kind, float *cost, float *d_cost, int waypoints, int n_obstacles, float scale,
                float margin) {
  GRADIENT(arm_collision, DUP(q), DUP(links), CONST(obstacles), CONST(kind), DUP(cost), CONST(waypoints),
           CONST(n_obstacles), CONST(scale), CONST(margin));
}
