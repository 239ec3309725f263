// A slot that a loop keeps hitting is summed in a register.
// RUN: %kernels %s %t --switch promote --options no-plain
#include "kernels.cuh"

// EXPECT: promote
// PASSES: atomics=120
// PASSES: trips=0 d=null atomics=0
// FAILS: x=d grid=1 block=1
KERNEL every_trip(const float *x, float *d, int trips) {
  for (int k = 0; k < trips; k++) add(&d[global_x()], x[k]);
}

// If no trip adds, the address may be invalid.
// EXPECT: promote
// LAUNCH: atomics=120
// LAUNCH: x=zero d=null atomics=0
KERNEL some_trips(const float *__restrict__ x, float *d, int trips) {
  ROLLED for (int k = 0; k < trips; k++) {
    if (x[global_x() + k] > 0) add(&d[global_x()], x[k]);
  }
}

// EXPECT: promote
// LAUNCH: atomics=120
KERNEL two_exits(const float *__restrict__ x, float *d, int trips) {
  ROLLED for (int k = 0; k < trips; k++) {
    add(&d[global_x()], x[k]);
    if (x[global_x() + k] > 1) break;
  }
}

// EXPECT: promote
// LAUNCH: atomics=120
KERNEL nested(const float *__restrict__ x, float *d, int width, int height) {
  ROLLED for (int r = 0; r < height; r++) {
    ROLLED for (int c = 0; c < width; c++) add(&d[global_x()], x[r * width + c]);
  }
}

// EXPECT: !promote
KERNEL moving_slot(const float *x, float *d, int trips) {
  ROLLED for (int k = 0; k < trips; k++) add(&d[global_x() + k], x[k]);
}

// EXPECT: !promote
KERNEL read_by_some_trip(const int *keys, float *d, float *out, int trips) {
  float *row = d + 8 * flat_id(), seen = 0;
  ROLLED for (int k = 0; k < trips; k++) {
    add(row, 1);
    seen += row[keys[k]];
  }
  out[flat_id()] = seen;
}

// EXPECT: !promote
KERNEL fence_in_the_loop(float *d, int trips) {
  ROLLED for (int k = 0; k < trips; k++) {
    add(&d[global_x()], 1);
    __nvvm_membar_gl();
  }
}
