// Each loop runs with every remainder of the unrolled trips.
// RUN: %kernels %s %t --switch reroll
#include "kernels.cuh"

// EXPECT: reroll
// LAUNCH: trips=0
// LAUNCH: trips=1
// LAUNCH: trips=8
// LAUNCH: trips=23
KERNEL upwards(const float *x, float *d, int trips) {
  for (int k = 0; k < trips; k++) add(&d[global_x() * trips + k], x[k]);
}

// EXPECT: reroll
// LAUNCH: trips=3
// LAUNCH: trips=16
KERNEL downwards_with_a_sum(const float *x, float *d, float *e, int trips) {
  if (trips <= 0) return;
  float sum = 0;
  for (long k = trips - 1; k != -1; k--) {
    sum += x[k];
    add(&d[k], sum);
  }
  add(&e[flat_id()], sum);
}

// The trip count comes from memory, and only some threads may read it.
// ALWAYS: sizes_i32=13,
// LAUNCH: n=70
KERNEL count_in_memory(const int *sizes_i32, const float *x, float *d, int n) {
  if (flat_id() >= n) return;
  int trips = *sizes_i32;
  for (int k = 0; k < trips; k++) add(&d[global_x() * trips + k], x[k]);
}

// These have the shape of an unrolled loop and its remainder, but one copy differs.
// EXPECT: !reroll
KERNEL other_value(const float *x, float *d, int trips) {
  int k = 0;
  ROLLED for (; k < (trips & ~1); k += 2) {
    add(&d[k], x[k]);
    add(&d[k + 1], -x[k + 1]);
  }
  ROLLED for (; k < trips; k++) add(&d[k], x[k]);
}

// EXPECT: !reroll
KERNEL other_address(const float *x, float *d, int trips) {
  int k = 0;
  ROLLED for (; k < (trips & ~1); k += 2) {
    add(&d[k], x[k]);
    add(&d[k + 2], x[k + 1]);
  }
  ROLLED for (; k < trips; k++) add(&d[k], x[k]);
}

// The rolled loop's addresses are still a quotient and a remainder, so it can be batched.
// EXPECT: reroll batch
// PASSES: width=5 trips=11
KERNEL divided_rows(const float *__restrict__ x, float *d, int width, int trips, int n) {
  int i = global_x();
  if (i >= n) return;
  for (int k = 0; k < trips; k++) add(&d[i % width * trips + k], x[i / width * trips + k]);
}
