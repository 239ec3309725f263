// Tapes that no generator writes, each of which breaks an assumption that Enzyme's would meet.
// RUN: %kernels %s %t
// RUN: %kernels %s %t.paged --case PAGED --options no-checkpoint,no-recompute
// RUN: %shadowopt check %t.ll --launch %S/Inputs/freed-in-loop.json --options no-checkpoint,no-pool-tape \
// RUN:   | FileCheck %s --check-prefix=FREED
#include "doubling.cuh"

DEVICE float sum_down(const float *tape, long trips, float state) {
  ROLLED for (long j = trips; j-- > 0;) state = step(state, tape[j]);
  return state;
}

// The growth's zeros wipe the record of its own trip.
// EXPECT: !checkpoint
// LAUNCH: trips=40
// PAGED-EXPECT: !pages
// PAGED-LAUNCH: trips=40
KERNEL zeroed_late(const float *x, float *d, int trips) {
  float *tape = nullptr, state = x[flat_id()];
  long k = 0;
  ROLLED do {
    size_t m = k + 1;
    if ((m & 1) && __builtin_popcountl(m) < 3) {
      size_t size = 4ul << (64 - __builtin_clzl(m)), kept = m == 1 ? 0 : size >> 1;
      char *larger = (char *)malloc(size);
      __builtin_memcpy(larger, tape, kept);
      ((float *)larger)[k] = state;
      __builtin_memset(larger + kept, 0, size - kept);
      free(tape);
      tape = (float *)larger;
    } else {
      tape[k] = state;
    }
    state = step(state, x[k]);
  }
  while (++k < trips);
  ROLLED for (long j = k; j-- > 0;) state += tape[j] * (j + 1);
  free(tape);
  add(&d[flat_id()], state);
}

// Had they shrunk, each would reach into the other.
// EXPECT: !checkpoint !fuse
// LAUNCH: grid=1 block=1 trips=3000
KERNEL compared(const float *__restrict__ x, float *__restrict__ d, int trips) {
  if (trips < 1) return;
  float *a = new_tape<float>(trips), *b = new_tape<float>(trips), state = 0, sum = 1;
  ROLLED for (long k = 0; k < trips; k++) a[k] = state = step(state, x[k]), b[k] = state = step(state, 1);
  ROLLED for (long k = trips; k-- > 0;) sum = step(sum, a[k] + b[k]);
  add(&d[flat_id()], a < b + trips && b < a + trips ? -100 : sum);
  free(a), free(b);
}

// The shift is poison, and only loads that never run use it.
// EXPECT: checkpoint
// ALWAYS: width=0
// LAUNCH: trips=300 n=9 width=-1
KERNEL never_read(const float *__restrict__ x, float *__restrict__ d, int trips, int n, int width) {
  if (trips < 1) return;
  float *tape = new_tape<float>(trips), state = x[flat_id()], sum = 1;
  ROLLED for (long k = 0; k < trips; k++) tape[k] = state = step(state, x[k]);
  ROLLED for (long k = 0; k < trips; k++) if (x[k] > n) sum = step(sum, tape[(long)(trips >> width) - 1 - k]);
  add(&d[flat_id()], sum);
  free(tape);
}

// The peeled trip does without the stride, which is poison where there is no other.
// EXPECT: recompute
// ALWAYS: width=2
// LAUNCH: trips=1 width=-1
KERNEL stride_unused(const float *__restrict__ x, float *__restrict__ d, int trips, int width) {
  if (trips < 1) return;
  long stride = (int)(1u << width);
  float *tape = new_tape<float>(trips);
  tape[0] = x[0];
  ROLLED for (long k = 1; k < trips; k++) tape[k] = x[k * stride];
  add(&d[flat_id()], sum_down(tape, trips, 1));
  free(tape);
  add(d + 1 + (trips > 1 ? stride : 0), 1);
}

// Each small tape would keep a large one's room from being used again.
// EXPECT: pool-tape tape-on-heap
// ALWAYS: width=4
// LAUNCH: grid=1 block=32 trips=100 n=4096
KERNEL scratch_between(const float *__restrict__ x, float *__restrict__ d, int trips, int n, int width) {
  float **kept = new_tape<float *>(trips), state = x[flat_id()];
  ROLLED for (long k = 0; k < trips; k++) {
    float *work = new_tape<float>(n), *small = kept[k] = new_tape<float>(width);
    ROLLED for (long j = 0; j < width; j++) work[j * (n / width)] = state = step(state, x[j]);
    ROLLED for (long j = 0; j < width; j++) small[j] = state =
        step(state, work[(int)(state + 7) % width * (n / width)]);
    free(work);
  }
  ROLLED for (long k = trips; k-- > 0;) state = sum_down(kept[k], width, state), free(kept[k]);
  free(kept);
  add(&d[flat_id()], state);
}

// One thread has a tape, and a record for each thread would fill the heap.
// LAUNCH: grid=1 block=64 n=2 width=60000
// ALWAYS: n=2
KERNEL one_has_tape(const float *__restrict__ x, float *__restrict__ d, float *__restrict__ y, int n,
                    int width) {
  long i = flat_id(), count = i == 0 ? 4 : 0, row = width;
  if (n < 1 || width < 1) return;
  size_t bytes = 4 * row * n;
  float *tape = i == 0 ? (float *)malloc(bytes) : nullptr, state = x[i];
  y[4000 + i] = bytes;
  if (count > row) return;
  ROLLED for (long k = 0; k < n; k++) ROLLED for (long j = 0; j < count; j++) tape[k * row + j] = state =
      step(state, y[j]);
  y[i + 100] = state;
  ROLLED for (long k = n; k-- > 0;) ROLLED for (long j = 0; j < count; j++)
      add(d + k * row + j, tape[k * row + j]);
  free(tape);
}

// These two never have room for a record on every trip.
template <bool stops, int gap> DEVICE float sparse(const float *x, int trips, int n) {
  char *tape = nullptr;
  float state = x[flat_id()];
  long k = 0;
  ROLLED do {
    grow<false>(tape, stops && k >= n ? n - 1 : k);
    if (k < n) tape[k * gap] = state;
    state = step(state, x[k]);
  }
  while (++k < trips);
  ROLLED for (long j = 0; j < n; j++) state = step(state, tape[j * gap]);
  free(tape);
  return state;
}

// PAGED-EXPECT: !pages
// ALWAYS: n=4
KERNEL stops_growing(const float *x, float *d, int trips, int n) {
  add(&d[flat_id()], sparse<true, 1>(x, trips, n));
}

// PAGED-EXPECT: !pages
// ALWAYS: n=1
KERNEL grows_slowly(const float *x, float *d, int trips, int n) {
  add(&d[flat_id()], sparse<false, 128>(x, trips, n));
}

// FREED: mallocs: {{.*}}, {{[1-9][0-9]*}} after (0 never freed)
// PAGED-EXPECT: pages
// ALWAYS: n=-1
KERNEL freed_in_loop(const float *x, float *d, int trips, int n) {
  float *tape = nullptr, state = x[flat_id()];
  long k = 0;
  ROLLED do {
    grow<false>(tape, k), tape[k] = state;
    state = step(state, x[k]);
    if (k == n) free(tape);
  }
  while (++k < trips);
  if (n < 0) state = sum_down(tape, k, state), free(tape);
  add(&d[flat_id()], state);
}
