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

// Only the first update knows that its index is not negative.
// ALWAYS: width=3
// LAUNCH: grid=1 block=1 d=x+32 width=-28
KERNEL sign_of_one(const float *x, float *d, float *__restrict__ y, int width, int trips) {
  ROLLED for (int k = 0; k < trips; k++) {
    if (width >= 0 && x[k] > 1) add(d + width, x[k]);
    y[flat_id() * trips + k] = x[k];
    add(d + width, 1);
  }
}

DEVICE void read_twice(const float *__restrict__ unused, const float *x, float *y, float *d,
                       const int *__restrict__ keys, int trips) {
  ROLLED for (int k = 0; k < trips; k++) {
    if (keys[k] > 100) add(d + k, *unused);
    y[8 * flat_id() + keys[k]] += 1;
    add(d + 64 + k, *x);
  }
}

// The promise is about a load that never runs, and not about the other one of that slot.
// LAUNCH: grid=1 block=1 y=x keys=random:2
KERNEL scope_of_one(const float *x, float *y, float *__restrict__ d, const int *keys, int trips) {
  read_twice(x, x, y, d, keys, trips);
}
