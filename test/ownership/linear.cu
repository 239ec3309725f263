// One-dimensional indices that are injective, however they are written. The 2-D launches of the sweep make
// each of them collide.
// RUN: %kernels %s %t --options always-plain --switch plain
// RUN: FileCheck %s < %t.txt
#include "kernels.cuh"

// CHECK: usual: d applied plain: {{.*}}blockDim.y == 1
// PASSES: atomics=0
// FAILS: block=8,4
// FAILS: block=8,1,2
// FAILS: grid=2,2
// FAILS: grid=2,1,2
KERNEL usual(float *d) { add(&d[blockIdx.x * blockDim.x + threadIdx.x], 1); }

// PASSES: atomics=0
KERNEL permuted(float *d, float *e, float *e2) {
  add(&d[threadIdx.x + blockIdx.x * blockDim.x], 1);
  add(&e[threadIdx.x + blockDim.x * blockIdx.x], 1);
  add(e2 + threadIdx.x + blockDim.x * blockIdx.x, 1);
}

// PASSES: atomics=0
KERNEL blocks_innermost(float *d) { add(&d[threadIdx.x * gridDim.x + blockIdx.x], 1); }

// PASSES: grid=1,3 block=1,40 atomics=0
// FAILS: grid=1,3 block=2,20
KERNEL along_y(float *d) { add(&d[global_y()], 1); }

// PASSES: atomics=0
KERNEL odd(float *d) { add(&d[2 * global_x() + 1], 1); }

// PASSES: atomics=0
KERNEL even_and_odd(float *d) {
  add(&d[2 * global_x()], 1);
  add(&d[2 * global_x() + 1], 2);
}

// PASSES: atomics=0
KERNEL backwards(float *d, int n) {
  if (global_x() < n) add(&d[n - 1 - global_x()], 1);
}

// PASSES: atomics=0
KERNEL offset(float *d, int n) { add(&d[global_x() + n], 1); }

// PASSES: atomics=0
KERNEL wide(float *d, long n) {
  long i = (long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) add(&d[3 * i + 2], 1);
}

// PASSES: atomics=0
KERNEL extended(float *d, float *e) {
  add(&d[(unsigned long)(unsigned)global_x() * 5], 1);
  add(&e[(long)global_x() * 5], 1);
}

// PASSES: atomics=0
KERNEL shifted(float *d) { add(&d[global_x() << 2 | 3], 1); }

// PASSES: atomics=0
KERNEL masked(float *d) { add(&d[global_x() & 0x7fffffff], 1); }

// PASSES: atomics=0
KERNEL warp_and_lane(float *d) {
  unsigned i = global_x();
  add(&d[(i >> 5) * 33 + (i & 31)], 1);
}

// PASSES: atomics=0
KERNEL padded_rows(float *d) { add(&d[global_x() / 10 * 12 + global_x() % 10], 1); }

// EXPECT: !plain
KERNEL overlapping_rows(float *d) { add(&d[global_x() / 10 * 9 + global_x() % 10], 1); }

// PASSES: atomics=0
KERNEL transposed(float *d, int width, int height) {
  int i = global_x();
  if (i < width * height) add(&d[i % width * height + i / width], 1);
}

// PASSES: width=9 pitch=9 atomics=0
// FAILS: width=9 pitch=8
KERNEL split_and_joined(float *d, int width, int pitch) {
  int i = global_x();
  add(&d[i / width * pitch + i % width], 1);
}

struct Particle {
  float position[3], mass;
  int kind;
};

// PASSES: atomics=0
KERNEL fields(Particle *d) {
  Particle &p = d[global_x()];
  add(&p.position[0], 1);
  add(&p.position[2], 2);
  add(&p.mass, 3);
}

// The branch keeps the planes apart.
// PASSES: atomics=0
KERNEL planes(float *d, int n) {
  int i = global_x();
  if (i >= n) return;
  for (int k = 0; k < 3; k++) add(&d[k * n + i], k + 1);
}

// Without it they are apart only if the grid is no larger than n.
// PASSES: n=120 atomics=0
// FAILS: n=119
KERNEL planes_unchecked(float *d, int n) {
  for (int k = 0; k < 3; k++) add(&d[k * n + global_x()], k + 1);
}

// PASSES: atomics=0
KERNEL every_type(_Float16 *d_f16, __bf16 *d_bf16, double *d_f64) {
  add(&d_f16[global_x()], 1);
  add(&d_bf16[global_x()], 1);
  add(&d_f64[global_x()], 1);
}

// PASSES: atomics=0
KERNEL cuda_atomic_add(float *d) { atomicAdd(&d[global_x()], 1); }
