// A long trip that loads from a new row asks the cache for a later trip's.
// RUN: %kernels %s %t --switch lookahead
// RUN: FileCheck %s < %t.ptx
#include "kernels.cuh"

DEVICE float step(float state, float input) {
  if (input > 2) state = ((int)(5 * state) & 7) + 1;
  return ((int)(3 * state + input) & 15) - ((int)(state - input) & 3);
}

// CHECK-LABEL: .entry rows(
// CHECK: prefetch.L2
// EXPECT: lookahead
// LAUNCH: n=6553 trips=11 grid=1 block=6
KERNEL rows(const float *x, float *d, int n, int trips) {
  float state = 0;
  ROLLED for (int t = 0; t < trips; t++) state = step(step(state, x[t * n + flat_id()]), 3);
  add(d, state);
}

// EXPECT: !lookahead
KERNEL eight_rows(const float *x, float *d, int n) {
  float state = 0;
  ROLLED for (int t = 0; t < 8; t++) state = step(step(state, x[t * n + flat_id()]), 3);
  add(d, state);
}

// The line of one trip serves the next too.
// EXPECT: !lookahead
KERNEL along_a_row(const float *x, float *d, int n, int trips) {
  float state = 0;
  ROLLED for (int t = 0; t < trips; t++) state = step(step(state, x[flat_id() * 11 + t]), 3);
  add(d, state);
}

template <int count, bool ends_by_data> DEVICE void walk(const float *x, const int *keys, float *d, int n) {
  float states[count] = {};
  ROLLED for (int t = 0; ends_by_data ? keys[flat_id() + t] > 1 : t < keys[flat_id()]; t++) {
    float input = x[t * n + flat_id()];
    _Pragma("unroll") for (float &state : states) input = state = step(step(state, input), 3);
  }
  add(d, states[count - 1]);
}

// Nothing says where the buffer ends, but the thread knows which rows it will load.
// EXPECT: lookahead
// LAUNCH: keys=random:12
KERNEL loaded_count(const float *x, const int *keys, float *d, int n) { walk<32, false>(x, keys, d, n); }

// With few registers there are warps enough to hide the wait.
// EXPECT: !lookahead
KERNEL few_registers(const float *x, const int *keys, float *d, int n) { walk<1, false>(x, keys, d, n); }

// A prefetch past the buffer's end would be slow, and here nothing says which rows there are.
// EXPECT: !lookahead
KERNEL ends_by_data(const float *x, const int *keys, float *d, int n) { walk<32, true>(x, keys, d, n); }

// A batch has its loads under way together.
// EXPECT: batch !lookahead
KERNEL short_trips(const float *x, float *d, int n, int trips) {
  float sum = 0;
  ROLLED for (int t = 0; t < trips; t++) sum += x[t * n + flat_id()];
  add(d, sum);
}

// A loop over the grid mostly has one trip.
// EXPECT: !lookahead
KERNEL grid_stride(const float *x, float *d, int n) {
  float state = 0;
  ROLLED for (int i = global_x(); i < n; i += gridDim.x * blockDim.x) state = step(step(state, x[i]), 3);
  add(d, state);
}
