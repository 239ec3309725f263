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
