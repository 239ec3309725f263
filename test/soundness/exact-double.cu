// Under no-reassociate, the sum that replaces an atomic must not fuse with the product that feeds it.
// RUN: %kernels %s %t --options always-plain,no-reassociate
// RUN: %llc -mcpu=sm_90 -mattr=+ptx83 -fp-contract=fast %t.out.ll -o - | FileCheck %s
// CHECK-NOT: fma.
// CHECK: .entry in_swap_loop(
//
// Without the option it may, and the check sees that.
// RUN: %shadowopt %t.ll --always-plain -o %t.fused.ll
// RUN: not %shadowopt check %t.ll --against %t.fused.ll --launch %t.json | FileCheck %s --check-prefix=FUSED
// FUSED: difference: launch0.d_f64[
#include "kernels.cuh"

template <class T> DEVICE void add_product(T *d, const T *x) {
  add(&d[global_x()], x[global_x()] * x[global_x() + 1]);
}

// EXPECT: plain
// ALWAYS: d_f64=0.1,-0.7,-0.2 x_f64=0.3,0.7,1.1,1.9 block=40 grid=3
KERNEL of_double(double *__restrict__ d_f64, const double *x_f64) { add_product(d_f64, x_f64); }

// EXPECT: plain
// ALWAYS: d=0.1,-0.7,1e-40 x=0.3,0.7,1.1,1e-39 block=40 grid=3
KERNEL of_float(float *__restrict__ d, const float *x) { add_product(d, x); }

// EXPECT: plain
// ALWAYS: d_f16=0.1,-0.7,-0.2 x_f16=0.3,0.7,1.1,1.9 block=40 grid=3
KERNEL of_half(_Float16 *__restrict__ d_f16, const _Float16 *x_f16) { add_product(d_f16, x_f16); }

// EXPECT: plain
// ALWAYS: d_bf16=0.1,-0.7,-0.2 x_bf16=0.3,0.7,1.1,1.9 block=40 grid=3
KERNEL of_bfloat(__bf16 *__restrict__ d_bf16, const __bf16 *x_bf16) { add_product(d_bf16, x_bf16); }

// EXPECT: plain
// ALWAYS: d=0.1,-0.7,1e-40 x=0.3,0.7,1.1,1e-39 block=40 grid=3
KERNEL in_shared(float *d, const float *x) {
  __shared__ float tile[128];
  tile[threadIdx.x] = d[global_x()];
  __syncthreads();
  add(&tile[threadIdx.x], x[global_x()] * x[global_x() + 1]);
  __syncthreads();
  d[global_x()] = tile[threadIdx.x];
}

// The loop's sum may fuse, and an atomic's could not.
// EXPECT: !swap-loops swap-loop
// ALWAYS: d_f64=0.1,-0.7,-0.2 x_f64=0.3,0.7,1.1,1.9 block=40 grid=3
KERNEL in_swap_loop(double *__restrict__ d_f64, const double *x_f64) {
  double product = x_f64[global_x()] * x_f64[global_x() + 1];
  long long *cell = (long long *)&d_f64[global_x()], old = *cell, seen;
  do {
    seen = old;
    old = __nvvm_atom_cas_gen_ll(cell, seen,
                                 __builtin_bit_cast(long long, __builtin_bit_cast(double, seen) + product));
  } while (old != seen);
}
