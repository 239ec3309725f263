// Linear blend skinning: four bones for each vertex, with neighbours on the same first bone.
#include "device-math.cuh"

struct Bone {
  Vec3 rows[3], shift;
  __device__ Vec3 apply(const Vec3 &p) const {
    return Vec3{dot(rows[0], p), dot(rows[1], p), dot(rows[2], p)} + shift;
  }
};

DEVICE void skin(const Bone *bones, const unsigned *first_bone, const float *weights, const Vec3 *rest,
                 Vec3 *posed, unsigned bone_count, unsigned vertices) {
  unsigned v = blockIdx.x * blockDim.x + threadIdx.x;
  if (v >= vertices) return;
  Vec3 sum{};
  for (unsigned k = 0; k != 4; ++k)
    sum = sum + weights[4 * v + k] * bones[(first_bone[v] + k) % bone_count].apply(rest[v]);
  posed[v] = sum;
}

KERNEL primal(const Bone *bones, const unsigned *first_bone, const float *weights, const Vec3 *rest,
              Vec3 *posed, unsigned bone_count, unsigned vertices) {
  skin(bones, first_bone, weights, rest, posed, bone_count, vertices);
}

KERNEL gradient(const Bone *bones, Bone *d_bones, const unsigned *first_bone, const float *weights,
                float *d_weights, const Vec3 *rest, Vec3 *posed, Vec3 *d_posed, unsigned bone_count,
                unsigned vertices) {
  GRADIENT(skin, DUP(bones), CONST(first_bone), DUP(weights), CONST(rest), DUP(posed), CONST(bone_count),
           CONST(vertices));
}
