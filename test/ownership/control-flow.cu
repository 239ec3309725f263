// Unusual control flow and constants may cost a proof, but never the result.
// RUN: %kernels %s %t --options always-plain
#include "kernels.cuh"

// EXPECT: !plain
KERNEL irreducible(const float *x, float *d, int trips) {
  int i = global_x(), k = 0;
  if (x[i] > 0) goto second;
first:
  add(&d[i], 1);
  k++;
second:
  add(&d[i + 1], x[k]);
  i ^= k & 1;
  if (k < trips) goto first;
}

NOINLINE void descend(float *d, int i) {
  if (i > 1) descend(d, i / 2);
  add(&d[i], 1);
}

// EXPECT: !plain not-inlined
KERNEL recursion(float *d) {
  add(&d[global_x()], 1);
  descend(d, global_x());
}

NOINLINE void add_first(float *d) { add(&d[0], 1); }
NOINLINE void add_second(float *d) { add(&d[1], 2); }
__device__ void (*handlers[])(float *) = {add_first, add_second};

// EXPECT: !plain unknown-call
KERNEL indirect_call(const int *keys, float *d) {
  add(&d[global_x()], 1);
  handlers[keys[global_x()] & 1](d);
}

// PASSES: atomics=0
KERNEL own_slot_by_switch(const int *keys, float *d) {
  int i = global_x();
  switch (keys[i]) {
  case 0: add(&d[i], 1); break;
  case 1: add(&d[i], 2); [[fallthrough]];
  case 5: add(&d[i], 3); break;
  case 9: __builtin_unreachable();
  case 10: __builtin_trap();
  }
}

// EXPECT: block-sum
KERNEL shared_slots_by_switch(const int *keys, float *d) {
  switch (keys[flat_id()]) {
  case 0: add(&d[0], 1); break;
  case 1: add(&d[1], 2); [[fallthrough]];
  case 5: add(&d[3], 3); break;
  case 10: __builtin_trap();
  }
}

// Modulo 2^64, threads 0 and 4 have one address.
// EXPECT: !plain
KERNEL huge_stride(float *d) {
  unsigned long i = global_x() * 0x4000000000000000UL;
  if (i < 1000) add(&d[i], 1);
}

// LAUNCH: n=-9223372036854775807
KERNEL huge_offset(float *d, long n) {
  unsigned long i = global_x() + 0x7fffffffffffffffUL + n;
  if (i < 1000) add(&d[i], 1);
}

// LAUNCH: n=3
KERNEL wider_than_a_pointer(float *d, int n) {
  unsigned __int128 i = ((unsigned __int128)global_x() << 100) * n;
  add(&d[(int)(i >> 101)], 1);
}
