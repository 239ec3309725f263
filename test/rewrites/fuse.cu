// A reverse loop runs inside its forward loop, if it needs nothing that the forward loop computes.
// RUN: %kernels %s %t --switch fuse
#include "kernels.cuh"

DEVICE float sum_of_squares(const float *row, int trips) {
  float sum = 0;
  ROLLED for (int k = 0; k < trips; k++) sum += row[k] * row[k];
  return sum;
}

// EXPECT: fuse
// PASSES: trips=1
// PASSES: trips=19
// FAILS: x=d_x grid=1 block=1
KERNEL independent(const float *x, float *d_x, float *y, float *d_y, int trips) {
  int i = global_x();
  y[i] = sum_of_squares(x + i * trips, trips);
  float seed = take(&d_y[i]);
  ROLLED for (long k = trips; k-- > 0;) add(&d_x[i * trips + k], 2 * seed * x[i * trips + k]);
}

// EXPECT: !fuse
KERNEL needs_the_sum(const float *x, float *d_x, int trips) {
  int i = global_x();
  float sum = sum_of_squares(x + i * trips, trips);
  ROLLED for (long k = trips; k-- > 0;) add(&d_x[i * trips + k], sum * x[i * trips + k]);
}

// EXPECT: !fuse
KERNEL order_matters(const float *x, float *d_x, float *y, int trips) {
  int i = global_x();
  y[i] = sum_of_squares(x + i * trips, trips);
  float suffix = 0;
  ROLLED for (long k = trips; k-- > 0;) {
    suffix += x[i * trips + k];
    add(&d_x[i * trips + k], suffix);
  }
}

// EXPECT: !fuse
KERNEL one_trip_fewer(const float *x, float *d_x, float *y, int trips) {
  int i = global_x();
  y[i] = sum_of_squares(x + i * trips, trips);
  ROLLED for (long k = trips - 1; k-- > 0;) add(&d_x[i * trips + k], x[i * trips + k]);
}
