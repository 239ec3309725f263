// A loop in which all rows of a block update the same slots sums down the columns on each trip.
// RUN: %kernels %s %t --switch columns
#include "kernels.cuh"

// Whole blocks of a few rows and of many, ragged blocks, and trips left over after the batches.
// EXPECT: columns
// LAUNCH: grid=1 block=8,8 width=8 height=8 trips=16 atomics=128
// LAUNCH: grid=2,2 block=8,5 width=13 height=10 trips=27
// LAUNCH: grid=1 block=32,20 width=32 height=20 trips=24
// LAUNCH: grid=1,1,1 block=4,3,2 width=4 height=3 trips=17
KERNEL product(const float *__restrict__ x, float *d, int width, int height, int trips) {
  int c = global_x(), r = global_y();
  if (c >= width || r >= height) return;
  for (int k = 0; k < trips; k++) add(&d[k * width + c], x[r * trips + k]);
}

// Rows make different numbers of trips, so a barrier in the loop would never fill.
// EXPECT: !columns
// LAUNCH: grid=1 block=8,8 width=8 height=8 trips=16
KERNEL triangle(const float *__restrict__ x, float *d, int width, int height, int trips) {
  int c = global_x(), r = global_y();
  if (c >= width || r >= height) return;
  for (int k = 0; k < trips + 3 * r; k++) add(&d[k * width + c], x[r * trips + k]);
}

// Which threads run the loop depends on memory, and is not known on entry.
// EXPECT: !columns
// LAUNCH: grid=1 block=8,8 width=8 trips=16
KERNEL chosen(const float *__restrict__ x, float *d, int width, int trips) {
  int c = global_x(), r = global_y();
  if (c >= width || x[r] > 0) return;
  for (int k = 0; k < trips; k++) add(&d[k * width + c], x[r + k]);
}

// Two fields of doubles are more than one round holds in a large block.
// EXPECT: columns
// LAUNCH: grid=1 block=8,8 width=8 height=8 trips=16 atomics=256
// LAUNCH: grid=1 block=32,12 width=32 height=12 trips=17
// LAUNCH: grid=1 block=16,40 width=16 height=40 trips=17
KERNEL doubles(const double *__restrict__ x_f64, double *__restrict__ d_f64, double *__restrict__ e_f64,
               int width, int height, int trips) {
  int c = global_x(), r = global_y();
  if (c >= width || r >= height) return;
  double seed = x_f64[r];
  ROLLED for (int k = 0; k < trips; k++) {
    add(&d_f64[k * width + c], seed);
    add(&e_f64[k * width + c], seed + 1);
  }
}

// Each plane of the block has slots of its own, and the two types are laid out differently.
// EXPECT: columns
// LAUNCH: grid=1 block=8,4,2 width=8 trips=16 atomics=512
// LAUNCH: grid=1,2 block=5,7,3 width=5 trips=19
KERNEL planes(const float *__restrict__ x, float *__restrict__ d, _Float16 *__restrict__ d_f16, int width,
              int trips) {
  int c = global_x(), z = global_z();
  float seed = x[global_y()];
  ROLLED for (int k = 0; k < trips; k++) {
    add(&d[(z * trips + k) * width + c], seed);
    add(&d_f16[(z * trips + k) * width + c], seed);
  }
}
