// The tapes of one loop become one, without the values that follow from the others. The small stack holds 16
// records of 12 bytes, so the longer launches use slabs.
// RUN: %kernels %s %t --switch zip --options no-recompute,no-checkpoint,no-fuse,tape-stack=192
// RUN: FileCheck %s < %t.txt
#include "kernels.cuh"

DEVICE float step(float state, float input) { return ((int)(3 * state + input) & 15) - 7; }

// CHECK: widths: applied zip: 3 tapes become one of 16 bytes a trip [
// CHECK: widths: applied stack-tape: a tape of {{.*}} is kept in 192 bytes of stack
// EXPECT: zip
// LAUNCH: trips=0 mallocs=0
// LAUNCH: trips=12 mallocs=0
// LAUNCH: trips=13
// LAUNCH: trips=300 block=7,5
KERNEL widths(const float *x, float *d, int trips) {
  float *states = new_tape<float>(trips), state = x[flat_id()];
  char *keys = new_tape<char>(trips);
  double *inputs = new_tape<double>(trips);
  ROLLED for (long k = 0; k < trips; k++) {
    states[k] = state;
    inputs[k] = x[k + 1];
    keys[k] = (int)x[k + 2];
    state = step(state, x[k]);
  }
  ROLLED for (long k = trips; k-- > 0;) state = step(state + keys[k], states[k] - (float)inputs[k]);
  add(&d[flat_id()], state);
  free(states), free(keys), free(inputs);
}

enum Twist { NONE, AT_TIMES, CHANGED, SHIFTED, FUSED, LONGER, FREED_EARLY };

template <Twist twist> DEVICE void products(const float *x, float *d, long trips) {
  float *a = new_tape<float>(trips), *b = new_tape<float>(trips), state = x[flat_id()];
  float *c = new_tape<float>(twist == LONGER ? 2 * trips : trips);
  ROLLED for (long k = 0; k < trips; k++) {
    float input = x[k];
    a[k] = state;
    b[k] = input;
    if (twist != AT_TIMES || input > 0)
      c[twist == SHIFTED ? trips - 1 - k : k] = twist == FUSED ? state * input + state : state * input;
    state = step(state, input);
  }
  if (twist == CHANGED && trips > 0) b[(int)(state + 7) % trips] = 5;
  ROLLED for (long k = trips; k-- > 0;) {
    state = step(state, a[k] - b[k]);
    if (twist != AT_TIMES || x[k] > 0) state += c[k];
  }
  free(a), free(b);
  if (twist == FREED_EARLY && trips > 0) state += c[0];
  add(&d[flat_id()], state);
  free(c);
}

// CHECK: product: applied zip: 3 tapes become one of 8 bytes a trip, without 1 that the others imply
// EXPECT: zip
// LAUNCH: trips=24 mallocs=0
// LAUNCH: trips=25
KERNEL product(const float *x, float *d, int trips) { products<NONE>(x, d, trips); }

// CHECK: at_times: applied zip: 3 tapes become one of 12 bytes a trip [
// EXPECT: zip
// LAUNCH: trips=40
KERNEL at_times(const float *x, float *d, int trips) { products<AT_TIMES>(x, d, trips); }

// CHECK: changed: applied zip: 3 tapes become one of 12 bytes a trip [
// EXPECT: zip
KERNEL changed(const float *x, float *d, int trips) { products<CHANGED>(x, d, trips); }

// CHECK: shifted: applied zip: 3 tapes become one of 12 bytes a trip [
// EXPECT: zip
KERNEL shifted(const float *x, float *d, int trips) { products<SHIFTED>(x, d, trips); }

// A copy of this sum might round otherwise.
// CHECK: fused: applied zip: 3 tapes become one of 12 bytes a trip [
// EXPECT: zip
KERNEL fused(const float *x, float *d, int trips) { products<FUSED>(x, d, trips); }

// CHECK: longer: applied zip: 2 tapes become one of 8 bytes a trip [
// EXPECT: zip
KERNEL longer(const float *x, float *d, int trips) { products<LONGER>(x, d, trips); }

// CHECK: freed_early: applied zip: 2 tapes become one of 8 bytes a trip [
// EXPECT: zip
// LAUNCH: trips=200
KERNEL freed_early(const float *x, float *d, int trips) { products<FREED_EARLY>(x, d, trips); }
