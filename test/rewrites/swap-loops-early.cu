// The load that starts a compare-and-swap loop may stand well before it.
// RUN: %kernels %s %t
#include "kernels.cuh"

#define AS __builtin_bit_cast
DEVICE bool swap(long *cell, long *seen, double wanted) {
  return __atomic_compare_exchange_n(cell, seen, AS(long, wanted), false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
}
DEVICE void sum(long *cell, long seen, double v) {
  while (!swap(cell, &seen, AS(double, seen) + v)) {
  }
}
DEVICE void raise(long *cell, long seen, double v) {
  while (v > AS(double, seen) && !swap(cell, &seen, v)) {
  }
}

// EXPECT: swap-loops block-sum
// LAUNCH: grid=2 block=64 atomics=2
KERNEL past_a_seed(long *d_f64, double *e_f64) {
  long seen = *d_f64;
  sum(d_f64, seen, take(&e_f64[flat_id()]));
}

// EXPECT: swap-loops !swap-loop
KERNEL past_a_branch_and_a_barrier(const double *x_f64, long *d_f64, float *out) {
  long seen = *d_f64;
  if (x_f64[flat_id()] > 0) out[flat_id()] = 1;
  __syncthreads();
  sum(d_f64, seen, x_f64[flat_id()]);
}

// EXPECT: swap-loops !swap-loop
KERNEL two_cells(const double *x_f64, long *d_f64) {
  long first = d_f64[0], second = d_f64[1];
  sum(&d_f64[0], first, x_f64[flat_id()]);
  sum(&d_f64[1], second, 1);
}

// EXPECT: swap-loops !swap-loop
KERNEL peeled(long *d_f64, double *e_f64) {
  long seen = *d_f64;
  double v = take(&e_f64[flat_id()]);
  if (!swap(d_f64, &seen, AS(double, seen) + v)) sum(d_f64, seen, v);
}

// A wrong guess costs a sum only one more attempt.
// EXPECT: swap-loops !swap-loop
KERNEL sum_past_a_store_to_the_cell(long *d_f64, const double *x_f64) {
  long *cell = &d_f64[flat_id()], seen = *cell;
  *cell = AS(long, x_f64[flat_id()]);
  sum(cell, seen, 3);
}

// This loop leaves by its guess.
// EXPECT: swap-loop !swap-loops
KERNEL maximum_past_a_store_to_the_cell(long *d_f64, const double *x_f64) {
  long *cell = &d_f64[flat_id()], seen = *cell;
  *cell = AS(long, -5.0);
  raise(cell, seen, x_f64[flat_id()]);
}

// EXPECT: swap-loops !swap-loop
// PASSES: grid=1
// FAILS: e_f64=d_f64
KERNEL maximum_past_another_store(long *d_f64, long *e_f64, const double *x_f64) {
  long *cell = &d_f64[global_x()], seen = *cell;
  e_f64[global_x()] = AS(long, -5.0);
  raise(cell, seen, x_f64[global_x()]);
}
