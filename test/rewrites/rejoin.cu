// Lanes wait for each other after a ragged inner loop with atomics, and after a malloc that only some make.
// RUN: %kernels %s %t --switch rejoin --options no-checkpoint,no-fuse,no-warp-sum,no-table,tape-stack=64
// RUN: FileCheck %s < %t.out.ll
#include "kernels.cuh"

DEVICE float work(float state) {
#pragma unroll
  for (int k = 0; k < 24; k++) state = ((int)(3 * state + k) & 15) - 7;
  return state;
}

enum Twist { NONE, EVEN, LIGHT, LEAVES, VOTES };

template <Twist twist> DEVICE void nest(const float *x, const int *keys, float *d, int trips) {
  float state = x[flat_id()];
  ROLLED for (int k = 0; k < trips; k++) {
    int count = twist == EVEN ? trips : keys[flat_id() + k] & 7;
    ROLLED for (int j = 0; j < count; j++) {
      if (twist == LEAVES && x[j + k] > 2) return;
      add(&d[keys[j + k]], twist == VOTES ? __nvvm_vote_any_sync(1 << (in_block() & 31), state > 0) : state);
    }
    state = twist == LIGHT ? -state : work(state);
  }
  add(&d[flat_id()], state);
  add(&d[flat_id()], state);
}

// CHECK-LABEL: @ragged(
// The mask must look as if it differed from lane to lane.
// CHECK: [[MASK:%[0-9]+]] = or i32 {{.*}}
// CHECK: bar.warp.sync(i32 [[MASK]])
// EXPECT: rejoin
KERNEL ragged(const float *x, const int *keys, float *d, int trips) { nest<NONE>(x, keys, d, trips); }

// CHECK-LABEL: @even(
// EXPECT: !rejoin
KERNEL even(const float *x, const int *keys, float *d, int trips) { nest<EVEN>(x, keys, d, trips); }

// EXPECT: !rejoin
KERNEL light(const float *x, const int *keys, float *d, int trips) { nest<LIGHT>(x, keys, d, trips); }

// A lane may never come to the barrier.
// EXPECT: !rejoin
KERNEL leaves(const float *x, const int *keys, float *d, int trips) { nest<LEAVES>(x, keys, d, trips); }

// A lane in the loop might wait for one at the barrier.
// EXPECT: !rejoin
KERNEL votes(const float *x, const int *keys, float *d, int trips) { nest<VOTES>(x, keys, d, trips); }

// EXPECT: rejoin pool-tape
// LAUNCH: keys=random:200
KERNEL some_allocate(const float *x, const int *keys, float *d) {
  long trips = 1 + (keys[flat_id()] & 3 ? 5 : keys[flat_id()]);
  float *tape = new_tape<float>(trips), state = x[flat_id()];
  ROLLED for (long k = 0; k < trips; k++) tape[k] = state = work(state);
  ROLLED for (long k = trips; k-- > 0;) state = tape[k] - state;
  add(&d[flat_id()], state);
  free(tape);
}
