// An index counts only if it still has its value at the update.
// RUN: %kernels %s %t --options always-plain
// RUN: %kernels %s %t --options always-plain,no-inline --case OPAQUE
#include "kernels.cuh"

// EXPECT: !plain
KERNEL halved_by_branch(const float *x, float *d) {
  int i = global_x();
  if (x[i] > 0) i /= 2;
  add(&d[i], 1);
}

// EXPECT: !plain
KERNEL clamped(float *d, int n) { add(&d[global_x() < n ? global_x() : n - 1], 1); }

// EXPECT: !plain
KERNEL replaced_by_loop(float *d, int trips) {
  int i = global_x();
  ROLLED for (int k = 0; k < trips; k++) {
    add(&d[i], 1);
    i = i * 3 % 7;
  }
}

// Both choices are the thread's own.
// PASSES: atomics=0
KERNEL either_field(const float *x, float *d) {
  int i = global_x();
  add(&d[x[i] > 0 ? 2 * i : 2 * i + 1], 1);
}

// The second choice is the next thread's first.
// EXPECT: !plain
KERNEL field_or_neighbour(const float *x, float *d) {
  int i = global_x();
  add(&d[x[i] > 0 ? 2 * i : 2 * i + 2], 1);
}

NOINLINE void own_index(int *index) { *index = global_x(); }
NOINLINE void halve(int *index) { *index /= 2; }

// PASSES: atomics=0
KERNEL through_the_stack(float *d) {
  int i = 0;
  own_index(&i);
  add(&d[i], 1);
}

// EXPECT: !plain
KERNEL changed_on_the_stack(float *d) {
  int i = global_x();
  halve(&i);
  add(&d[i], 1);
}

// EXPECT: !plain
KERNEL overwritten_in_an_array(const int *keys, float *d) {
  int i = global_x(), saved[8] = {i, i, i, i, i, i, i, i};
  saved[keys[i]] = 0;
  add(&d[saved[3]], 1);
}

NOINLINE void add_at(float *d, int i) { add(&d[i], 1); }
NOINLINE void add_at_odd(float *d, int i) { add_at(d, 2 * i + 1); }

// PASSES: atomics=0
// OPAQUE-EXPECT: !plain not-inlined
KERNEL through_two_calls(float *d) { add_at_odd(d, global_x()); }

// One call is private and the other collides.
// EXPECT: plain atomic
// PASSES: atomics=120
KERNEL two_call_sites(float *d, float *e) {
  add_at(d, global_x());
  add_at(e, global_x() / 2);
}

// EXPECT: !plain
KERNEL two_call_sites_one_buffer(float *d) {
  add_at(d, global_x());
  add_at(d, global_x() / 2);
}
