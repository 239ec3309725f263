// Threads that share a slot along some axes of the block sum it where the block meets.
// RUN: %kernels %s %t --switch block-sum
#include "kernels.cuh"

// Several types, in as many rounds as the block needs. A tall column is cut into pieces.
// EXPECT: block-sum
// LAUNCH: grid=1 block=8,8 width=8 height=8 atomics=32
// LAUNCH: grid=2,2 block=32,12 width=50 height=20
// LAUNCH: grid=1 block=32,32 width=31 height=30
// LAUNCH: grid=1 block=3,33,2 width=3 height=33
// LAUNCH: grid=1 block=64 width=64 height=1 atomics=256
// LAUNCH: width=0 d=null d_f64=null e_f64=null d_f16=null atomics=0
KERNEL types(const float *__restrict__ x, float *__restrict__ d, double *__restrict__ d_f64,
             double *__restrict__ e_f64, _Float16 *__restrict__ d_f16, int width, int height) {
  int c = global_x(), r = global_y();
  if (c >= width || r >= height) return;
  float seed = x[r * width + c];
  add(&d[c], seed);
  add(&d_f64[c], seed);
  if (r > 2) add(&e_f64[2 * c], seed);
  add(&d_f16[c], seed);
}

// EXPECT: block-sum
// LAUNCH: grid=1 block=8,4,2 width=8 atomics=16
KERNEL along_y(const float *__restrict__ x, float *d, int width) {
  add(&d[global_z() * width + global_x()], x[flat_id()]);
}

// EXPECT: block-sum
// LAUNCH: grid=1 block=8,2,4 width=8 atomics=16
KERNEL along_z(const float *__restrict__ x, _Float16 *d_f16, int width) {
  add(&d_f16[global_y() * width + global_x()], x[flat_id()]);
}

// The warp sums take over what is left along x.
// EXPECT: block-sum
// LAUNCH: grid=1 block=8,8,8 atomics=8
KERNEL along_x_and_z(const float *__restrict__ x, float *d) { add(&d[global_y()], x[flat_id()]); }

// A barrier of the kernel's own lets the sum stand in a loop.
// EXPECT: block-sum
// LAUNCH: grid=1 block=8,8 trips=3 atomics=24
KERNEL each_trip(const float *__restrict__ x, float *d, int trips) {
  ROLLED for (int k = 0; k < trips; k++) {
    add(&d[k * 64 + threadIdx.x], x[threadIdx.y + k]);
    __syncthreads();
  }
}

// The sum of the scalar passes the columns' barrier, and is still one for the block.
// EXPECT: block-sum
// LAUNCH: grid=1 block=32,4 atomics=33
KERNEL beside_scalar(const float *__restrict__ x, float *__restrict__ d, float *__restrict__ e) {
  add(e, x[flat_id()]);
  add(&d[global_x()], x[flat_id()]);
}

// One plane has nothing to add up.
// EXPECT: !block-sum
KERNEL one_plane(const float *__restrict__ x, float *d) {
  if (threadIdx.z == 1) add(&d[global_x()], x[global_x()]);
}

// The rows have different slots.
// EXPECT: !block-sum
KERNEL sheared(const float *__restrict__ x, float *d) { add(&d[global_x() + threadIdx.y], x[global_x()]); }
