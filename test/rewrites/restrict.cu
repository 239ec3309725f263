// __restrict__ on an inlined function's parameters separates accesses that have no bounds.
// RUN: %kernels %s %t
// RUN: %shadowopt %t.ll --no-restrict --report=table | FileCheck %s --implicit-check-not=applied{{.*}}recompute
// CHECK: tape-needed
#include "kernels.cuh"

#define GATHER                                                                                               \
  float *tape = new_tape<float>(trips), sum = 0;                                                             \
  ROLLED for (long k = 0; k < trips; k++) sum += tape[k] = x[keys[k]];                                       \
  ROLLED for (long k = trips; k-- > 0;) add(&d[keys[trips - 1 - k]], tape[k] * sum);                         \
  free(tape)

DEVICE void promised(const float *__restrict__ x, const int *__restrict__ keys, float *d, int trips) {
  GATHER;
}
DEVICE void unpromised(const float *x, const int *__restrict__ keys, float *d, int trips) { GATHER; }

// EXPECT: recompute
// LAUNCH: trips=300 grid=1 mallocs=0
KERNEL inlined(const float *x, const int *keys, float *d, int trips) { promised(x, keys, d, trips); }

// EXPECT: !recompute
// LAUNCH: trips=3 d=x grid=1 block=1
KERNEL other_parameter(const float *x, const int *keys, float *d, int trips) {
  unpromised(x, keys, d, trips);
}

// The promise ends with the call, and the second writes what the first read.
DEVICE void save(const float *__restrict__ x, const int *__restrict__ keys, float *tape, int trips) {
  ROLLED for (long k = 0; k < trips; k++) tape[k] = x[keys[k]];
}

// EXPECT: !recompute
// LAUNCH: trips=5 keys=random:3 d=x grid=1 block=1
KERNEL after_the_call(const float *x, const int *keys, float *d, int trips) {
  float *tape = new_tape<float>(trips);
  save(x, keys, tape, trips);
  ROLLED for (long k = trips; k-- > 0;) add(&d[keys[k]], tape[k]);
  free(tape);
}
