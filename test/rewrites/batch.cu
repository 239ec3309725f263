// A counted loop runs several trips at a time, whatever is left over and however its rows are aligned.
// RUN: %kernels %s %t --switch batch
#include "kernels.cuh"

// EXPECT: batch
// LAUNCH: trips=1
// LAUNCH: trips=16
// LAUNCH: trips=37
KERNEL rows(const float *x, float *d, int trips) {
  int first = global_x() * trips;
  ROLLED for (int k = 0; k < trips; k++) add(&d[first + k], x[first + k]);
}

// EXPECT: batch
// LAUNCH: trips=37
// LAUNCH: trips=32 d=x+20001
KERNEL rows_backwards(const float *x, float *d, int trips) {
  int first = global_x() * trips;
  ROLLED for (long k = trips; k-- > 0;) add(&d[first + k], x[first + k]);
}

// EXPECT: batch warp-sum
// LAUNCH: grid=1 block=64 trips=64 atomics=256
// LAUNCH: trips=37
KERNEL shared_row(const float *x, float *d, int trips) {
  ROLLED for (int k = 0; k < trips; k++) add(&d[k], x[flat_id() + k]);
}

// EXPECT: batch warp-sum
// LAUNCH: trips=37
// LAUNCH: x=zero d=null atomics=0
KERNEL skipped_trips(const float *x, float *d, int trips) {
  ROLLED for (int k = 0; k < trips; k++) {
    if (x[flat_id() + k] > 0) add(&d[k], x[flat_id() + k]);
  }
}

// LAUNCH: keys=random:40
KERNEL different_trip_counts(const int *keys, const float *x, float *d) {
  int trips = keys[flat_id()];
  ROLLED for (int k = 0; k < trips; k++) add(&d[k], x[flat_id() + k]);
}

// EXPECT: !batch
KERNEL uncounted(const int *keys, float *d) {
  ROLLED for (int k = 0; keys[flat_id() + k] > 1; k++) add(&d[k], 1);
}

// Rows of 17 are aligned in every fourth lane. If the lanes parted over that, each part would make its own
// sums: 32 atomics in place of 16.
// EXPECT: batch warp-sum
// PASSES: grid=1 block=32 pitch=17 trips=16 atomics=16
// PASSES: grid=1 block=32 pitch=16 trips=16 atomics=16
KERNEL uneven_rows(const float *__restrict__ x, float *d, int pitch, int trips) {
  ROLLED for (int k = 0; k < trips; k++) add(&d[blockIdx.x * trips + k], x[global_x() * pitch + k]);
}

// A loop with branches gains nothing from a batch, but gets back the trips that `reroll` took.
// EXPECT: reroll batch
// LAUNCH: trips=3
// LAUNCH: trips=14
KERNEL was_unrolled(const float *x, const int *keys, float *d, int trips) {
  _Pragma("unroll 4") for (int k = 0; k < trips; k++) if ((threadIdx.x + k) % 32 < 2) add(&d[keys[k]], x[k]);
}

// EXPECT: !batch
KERNEL never_unrolled(const float *x, const int *keys, float *d, int trips) {
  ROLLED for (int k = 0; k < trips; k++) if ((threadIdx.x + k) % 32 < 2) add(&d[keys[k]], x[k]);
}
