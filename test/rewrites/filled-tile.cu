// A tile that the block has filled before a barrier can be loaded again in place of a tape.
// RUN: %kernels %s %t
#include "kernels.cuh"

enum Later { NOTHING, OVERWRITES, FILLS_AGAIN };

template <bool recurs, Later later> DEVICE void sweep(const float *x, float *d, int trips) {
  if (trips < 1) return;
  static __attribute__((shared)) float tile[512];
  float *tape = new_tape<float>(trips), state = 0;
  ROLLED for (int k = in_block(); k < trips; k += block_size()) tile[k] = x[flat_block() + k];
  __syncthreads();
  ROLLED for (long k = 0; k < trips; k++) tape[k] = state = recurs ? ((int)(state + tile[k]) & 15) : tile[k];
  if (later != NOTHING) __syncthreads();
  if (later == OVERWRITES && in_block() == 0) tile[trips / 2] = 99;
  if (later == FILLS_AGAIN) ROLLED for (int k = in_block(); k < trips; k += block_size()) add(&tile[k], 1);
  if (later != NOTHING) __syncthreads();
  ROLLED for (long k = trips; k-- > 0;) state = (int)(3 * state + tape[k]) & 63;
  add(&d[flat_id()], state + tile[0]);
  free(tape);
}

// EXPECT: recompute
// LAUNCH: trips=300 grid=2 mallocs=0
KERNEL copied(const float *x, float *d, int trips) { sweep<false, NOTHING>(x, d, trips); }

// EXPECT: checkpoint
// LAUNCH: trips=300 grid=2 mallocs=0
KERNEL replayed(const float *x, float *d, int trips) { sweep<true, NOTHING>(x, d, trips); }

// EXPECT: !recompute !checkpoint
// LAUNCH: trips=300 grid=1
KERNEL overwritten(const float *x, float *d, int trips) { sweep<false, OVERWRITES>(x, d, trips); }

// EXPECT: !recompute !checkpoint
// LAUNCH: trips=300 grid=1
KERNEL updated(const float *x, float *d, int trips) { sweep<true, FILLS_AGAIN>(x, d, trips); }

// The store that stands before the barrier also runs after the load.
// EXPECT: !recompute !checkpoint
// LAUNCH: trips=300 grid=1 block=8
KERNEL filled_each_trip(const float *x, float *d, int trips) {
  if (trips < 1) return;
  static __attribute__((shared)) float tile[1];
  float *tape = new_tape<float>(trips), state = 0;
  ROLLED for (long k = 0; k < trips; k++) {
    if (in_block() == 0) tile[0] = x[k];
    __syncthreads();
    tape[k] = tile[0];
    __syncthreads();
  }
  ROLLED for (long k = trips; k-- > 0;) state = (int)(3 * state + tape[k]) & 63;
  add(&d[flat_id()], state);
  free(tape);
}
