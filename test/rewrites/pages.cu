// Tapes that double become one that grows by pages. The small stack holds 11 records of 16 bytes, and the
// pages after it 64, 128 and 256.
// RUN: %kernels %s %t --switch pages --options no-recompute,no-checkpoint,no-fuse,tape-stack=192
// RUN: FileCheck %s < %t.txt
// RUN: FileCheck %s --check-prefix=IR < %t.out.ll
// RUN: %shadowopt check %t.ll --launch %S/Inputs/tapes/paged.json --options no-recompute,no-checkpoint,no-fuse,tape-stack=192,no-pool-tape \
// RUN:   | FileCheck %s --check-prefix=FREED
// A thread that needs only the first page makes one request, and so holds nothing while it waits for the
// heap.
// RUN: sed 's/"value": 128/"value": 75/' %S/Inputs/tapes/paged.json > %t.one-page.json
// RUN: %shadowopt check %t.ll --launch %t.one-page.json --options no-recompute,no-checkpoint,no-fuse,tape-stack=192,no-pool-tape \
// RUN:   | FileCheck %s --check-prefix=ONE-PAGE
// ONE-PAGE: mallocs: {{.*}}, 40 after (0 never freed)
#include "doubling.cuh"

enum Twist { NONE, FORWARDS, REWRITES };

template <Twist twist> DEVICE float sweep(const float *x, long trips) {
  float *states = nullptr, state = x[flat_id()];
  double *inputs = nullptr;
  long k = 0;
  ROLLED do {
    grow<false>(states, k), grow<false>(inputs, k);
    states[k] = state, inputs[k] = x[k];
    if (twist == REWRITES) states[k / 2] += 1, inputs[k / 2] += 1;
    state = step(state, x[k]);
  }
  while (++k < trips);
  ROLLED for (long j = 0; j < k; j++) {
    long at = twist == FORWARDS ? j : k - 1 - j;
    state = step(state + states[at], (float)inputs[at]);
  }
  free(states), free(inputs);
  return state;
}

// CHECK: two_tapes: applied pages: {{.*}} 16 bytes a trip
// IR-LABEL: @two_tapes(
// IR-NOT: {{memcpy|__shadowopt_copy}}
// FREED: mallocs: {{.*}}, 120 after (0 never freed)
// EXPECT: pages !stack-tape
// LAUNCH: trips=1 mallocs=0
// LAUNCH: trips=11 mallocs=0
// LAUNCH: trips=12
// LAUNCH: trips=75
// LAUNCH: trips=76
// LAUNCH: trips=204 block=7,5
KERNEL two_tapes(const float *x, float *d, int trips) { add(&d[flat_id()], sweep<NONE>(x, trips)); }

// IR-LABEL: @read_forwards(
// EXPECT: pages
// LAUNCH: trips=210
KERNEL read_forwards(const float *x, float *d, int trips) { add(&d[flat_id()], sweep<FORWARDS>(x, trips)); }

// EXPECT: pages
// LAUNCH: trips=90
KERNEL on_each_trip(const float *x, const int *keys, float *d, int trips) {
  ROLLED for (int k = 0; k < trips / 20; k++)
      add(&d[flat_id()], sweep<NONE>(x + k, (keys[flat_id() + k] * 37) & 127));
}

// What no trip wrote is zero, also past the last trip.
// EXPECT: pages
// LAUNCH: trips=3
// LAUNCH: trips=47
// LAUNCH: trips=111
KERNEL with_gaps(const float *x, float *d, int trips) {
  float *tape = nullptr, state = x[flat_id()];
  long k = 0;
  ROLLED do {
    grow<true>(tape, k);
    if (state > 0) tape[k] = state;
    state = step(state, x[k]);
  }
  while (++k < trips);
  ROLLED for (long j = k + (k & 1); j-- > 0;) state = step(state, tape[j]);
  free(tape);
  add(&d[flat_id()], state);
}

// EXPECT: !pages stack-tape
// LAUNCH: trips=90
KERNEL rewrites_records(const float *x, float *d, int trips) {
  add(&d[flat_id()], sweep<REWRITES>(x, trips));
}

// The address of the last record comes out of the loop, as where LLVM peels the first reverse trip.
// EXPECT: pages
// LAUNCH: trips=1 mallocs=0
// LAUNCH: trips=130
KERNEL keeps_last_address(const float *x, float *d, int trips) {
  float *tape = nullptr, *last, state = x[flat_id()];
  long k = 0;
  ROLLED do {
    grow<false>(tape, k);
    *(last = &tape[k]) = state;
    d[flat_id()] = state = step(state, x[k]);
  }
  while (++k < trips);
  state = step(state, *last);
  ROLLED for (long j = k - 1; j-- > 0;) state = step(state, tape[j]);
  free(tape);
  add(&d[flat_id()], state);
}

// Only the first trips are kept, and a record for each of the others would fill the heap.
// EXPECT: !pages
// LAUNCH: trips=300 n=4 mallocs=0
KERNEL keeps_first_trips(const float *x, float *d, int trips, int n) {
  float *tape = nullptr, state = x[flat_id()];
  long k = 0;
  ROLLED do {
    if (k < n) grow<false>(tape, k), tape[k] = state;
    state = step(state, x[k]);
  }
  while (++k < trips);
  ROLLED for (long j = 0; j < n && j < k; j++) state = step(state, tape[j]);
  free(tape);
  add(&d[flat_id()], state);
}

// The graph has a way from the first free to the reads, which no thread takes.
// RUN: %shadowopt check %t.ll --launch %S/Inputs/tapes/freed-early.json --options no-checkpoint,no-pool-tape \
// RUN:   | FileCheck %s --check-prefix=EARLY
// EARLY: mallocs: {{.*}}, {{[1-9][0-9]*}} after (0 never freed)
// EXPECT: pages
// LAUNCH: trips=90 n=0
KERNEL freed_early(const float *x, float *d, volatile float *y, int trips, int n) {
  float *tape = nullptr, state = x[flat_id()];
  long k = 0;
  ROLLED do {
    grow<false>(tape, k), tape[k] = state;
    state = step(state, x[k]);
  }
  while (++k < trips);
  if (n > 0) free(tape);
  ROLLED for (int j = 0; j < trips; j++) y[flat_id()] = j;
  if (n <= 0) {
    ROLLED for (long j = 0; j < k; j++) state = step(state, tape[j]);
    free(tape);
  }
  add(&d[flat_id()], state);
}

// No buffer lies in a page, so the updates pass the loads between them and become one vector.
// IR-LABEL: @updates_between_loads(
// IR: red.{{.*}}v2.f32
// EXPECT: pages
// LAUNCH: trips=150 grid=1
KERNEL updates_between_loads(const float *x, const int *keys, float *d, int trips) {
  float *first = nullptr, *second = nullptr, state = x[flat_id()];
  long k = 0;
  ROLLED do {
    grow<false>(first, k), grow<false>(second, k);
    first[k] = state, second[k] = state = step(state, x[k]);
  }
  while (++k < trips);
  ROLLED while (k--) {
    float *record = d + 2 * keys[flat_id() + k];
    add(record, first[k]);
    add(record + 1, second[k]);
  }
  free(first), free(second);
}
