// A tape that doubles and frees what it outgrows. 128 floats are the most that the default stack holds.
// RUN: %kernels %s %t --switch stack-tape --options no-checkpoint,no-pages
// RUN: FileCheck %s < %t.txt --implicit-check-not="outgrows is freed"
// RUN: %shadowopt check %t.ll --launch %S/Inputs/tapes/doubling.json --options no-checkpoint,no-pages \
// RUN:   | FileCheck %s --check-prefix=FITS
// RUN: %shadowopt check %t.ll --launch %S/Inputs/tapes/doubling.json --options no-checkpoint,no-pages,tape-stack=496,no-pool-tape \
// RUN:   | FileCheck %s --check-prefix=OUTGROWS
#include "kernels.cuh"

template <bool reads_old> DEVICE void sweep(const float *x, float *d, size_t trips) {
  float *tape = nullptr, sum = 0;
  size_t count = 0;
  ROLLED do {
    if (!(count & (count - 1))) {
      size_t kept = count * sizeof(float);
      float *old = tape;
      tape = (float *)malloc(count ? 2 * kept : sizeof(float));
      __builtin_memcpy(tape, old, kept);
      if (count) {
        if (reads_old) {
          tape[count / 2] += 1;
          sum += old[count / 2];
        }
        free(old);
      }
    }
    tape[count] = sum = x[flat_id() + count] - sum;
  }
  while (++count < trips);
  ROLLED while (count--) sum = tape[count] - sum;
  free(tape);
  add(&d[flat_id()], sum);
}

// CHECK: frees_old: applied stack-tape
// FITS: mallocs: 320 before (0 never freed), 0 after
// OUTGROWS: mallocs: 320 before (0 never freed), 40 after (0 never freed)
// LAUNCH: trips=1
// LAUNCH: trips=128
// LAUNCH: trips=129
// LAUNCH: trips=257
KERNEL frees_old(const float *x, float *d, int trips) { sweep<false>(x, d, trips); }

// The old allocation is read after the new one has changed, so the two cannot be one.
// LAUNCH: trips=64
// LAUNCH: trips=129
KERNEL reads_old(const float *x, float *d, int trips) { sweep<true>(x, d, trips); }
