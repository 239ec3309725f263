// A compare-and-swap sum keeps denormals, and atom.add.f32 on global memory flushes them.
// RUN: %kernels %s %t
// RUN: FileCheck %s < %t.ptx
// RUN: %kernels %s %t --options no-reassociate --case EXACT
#include "kernels.cuh"

template <class Bits, class Number> DEVICE void swap_add(Number *slot, Number addend) {
  Bits old = *(Bits *)slot;
  while (!__atomic_compare_exchange_n((Bits *)slot, &old,
                                      __builtin_bit_cast(Bits, __builtin_bit_cast(Number, old) + addend),
                                      false, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
}

typedef float Pair __attribute__((ext_vector_type(2)));

// EXPECT: swap-loops
// EXACT-EXPECT: !swap-loops swap-loop
// ALWAYS: d=zero x=1e-42,3e-42
KERNEL keyed(float *d, const float *__restrict__ x, const int *keys) {
  swap_add<int>(&d[keys[flat_id()]], x[flat_id()]);
}

// EXPECT: swap-loops block-sum
// ALWAYS: d=1e-40, x=1e-42,0
KERNEL summed(float *d, const float *__restrict__ x) { swap_add<int>(d, x[flat_id()]); }

// A zero must not flush the slot, and neither may the difference of two normal numbers be flushed. A NaN must
// arrive.
// EXPECT: swap-loops
// ALWAYS: d=1e-40,1.5e-38,1,1e-40,1e-40 x=0,-1.4e-38,nan,1.5e-38,1
KERNEL edges(float *d, const float *__restrict__ x, int n) {
  swap_add<int>(&d[flat_id() % (n * 10)], x[flat_id()]);
}

// Ordinary addends take one atomic each.
// EXPECT: swap-loops
// LAUNCH: x=1,-2 atomics=120
// LAUNCH: x=1e-42,3e-42 d=zero
KERNEL subtracted(float *d, const float *__restrict__ x, const int *keys) {
  __atomic_fetch_sub(&d[keys[flat_id()]], x[flat_id()], __ATOMIC_RELAXED);
}

// The atomic that the two become stands for the loop too.
// EXPECT: swap-loops forward
// ALWAYS: d=zero x=1e-42,3e-42
KERNEL merged(float *d, const float *__restrict__ x, const int *__restrict__ keys, int n) {
  float *slot = &d[keys[flat_id()]];
  add(slot, n < 0);
  swap_add<int>(slot, x[flat_id()]);
}

// CHECK-LABEL: .entry paired(
// CHECK: red.global.add.v2.f32
// EXPECT: swap-loops vector
// LAUNCH: x=1,2
// LAUNCH: x=1e-42,1,3e-42,2 d=zero
// LAUNCH: x=0,1 d=1e-40,0
KERNEL paired(float *__restrict__ d, const float *__restrict__ x, const int *__restrict__ keys) {
  swap_add<long long>(&((Pair *)d)[keys[flat_id()]], ((const Pair *)x)[flat_id()]);
}

// These atomics keep denormals, and need no loop.
// CHECK-LABEL: .entry in_shared(
// CHECK-NOT: cas
// EXPECT: swap-loops
// EXACT-EXPECT: swap-loops
// ALWAYS: x=1e-42,3e-42
KERNEL in_shared(float *out, const float *__restrict__ x) {
  __shared__ float total;
  if (!in_block()) total = 0;
  __syncthreads();
  swap_add<int>(&total, x[flat_id()]);
  __syncthreads();
  out[flat_id()] = total;
}

// EXPECT: swap-loops
// ALWAYS: d_f64=zero x_f64=1e-320,3e-320
KERNEL of_double(double *d_f64, const double *__restrict__ x_f64) {
  swap_add<long long>(d_f64, x_f64[flat_id()]);
}
