// A seed that every trip reads and zeroes is zero after the first.
// RUN: %kernels %s %t --switch peel
#include "kernels.cuh"

// EXPECT: peel
// PASSES: trips=1
// PASSES: trips=2
// FAILS: e=d grid=1 block=1
KERNEL overwritten_output(const float *x, float *d, float *e, int trips) {
  int i = global_x();
  ROLLED for (int k = trips - 1; k >= 0; k--) add(&e[i * trips + k], x[k] * take(&d[i]));
}

// EXPECT: !peel
KERNEL halved_seed(float *d, float *e, int trips) {
  int i = global_x();
  ROLLED for (int k = trips - 1; k >= 0; k--) {
    float seed = d[i];
    d[i] = -seed;
    add(&e[i * trips + k], seed);
  }
}
