// Where the function flushes denormals, 16-bit atomics and those on shared memory still keep them. So must
// every sum that takes their place. The addends are a few of the least denormal, so their sums are exact.
// RUN: %kernels %s %t --options always-plain --clang=-fgpu-flush-denormals-to-zero
// RUN: FileCheck %s < %t.ptx
// RUN: %kernels %s %t --options always-plain,no-reassociate --clang=-fgpu-flush-denormals-to-zero --case EXACT
#include "kernels.cuh"

// EXPECT: plain
// EXACT-EXPECT: plain
// ALWAYS: d_f16=zero x_f16=6e-8,1.2e-7
KERNEL half_plain(_Float16 *__restrict__ d_f16, const _Float16 *x_f16) {
  add(&d_f16[global_x()], x_f16[global_x()]);
}

// EXPECT: plain
// ALWAYS: d_bf16=zero x_bf16=9.2e-41,0
KERNEL bfloat_plain(__bf16 *__restrict__ d_bf16, const __bf16 *x_bf16) {
  add(&d_bf16[global_x()], x_bf16[global_x()]);
}

// EXPECT: promote
// ALWAYS: d_f16=zero x_f16=6e-8,0
KERNEL half_in_register(_Float16 *__restrict__ d_f16, const _Float16 *__restrict__ x_f16, int trips) {
  ROLLED for (int t = 0; t < trips; t++) add(&d_f16[global_x()], x_f16[t]);
}

// EXPECT: block-sum
// ALWAYS: d_f16=zero x_f16=6e-8,1.2e-7
KERNEL half_in_block(_Float16 *d_f16, const _Float16 *x_f16) { add(d_f16, x_f16[flat_id()]); }

// EXPECT: block-sum
// ALWAYS: d_bf16=zero x_bf16=9.2e-41,0
KERNEL bfloat_in_block(__bf16 *d_bf16, const __bf16 *x_bf16) { add(d_bf16, x_bf16[flat_id()]); }

// A comparison would take the addend for zero.
// EXPECT: !skip-zero
// ALWAYS: d_f16=zero x_f16=6e-8,1.2e-7
KERNEL half_often_zero(_Float16 *d_f16, const _Float16 *x_f16, const int *keys) {
  _Float16 value = x_f16[flat_id()];
  add(&d_f16[keys[flat_id()]], keys[flat_id() + 1] > 3 ? value : (_Float16)0);
}

// EXPECT: plain
// EXACT-EXPECT: plain
// ALWAYS: x=1e-40,3e-42 block=40
KERNEL shared_plain(float *out, const float *x) {
  __shared__ float tile[128];
  tile[threadIdx.x] = 0;
  __syncthreads();
  add(&tile[threadIdx.x], x[global_x()]);
  __syncthreads();
  out[global_x()] = tile[threadIdx.x ^ 1];
}

// EXPECT: own-tile
// ALWAYS: x=1e-40,3e-42 block=40
KERNEL shared_in_register(float *out, const float *x) {
  __shared__ float tile[128];
  tile[threadIdx.x] = 0;
  __syncthreads();
  add(&tile[threadIdx.x], x[global_x()]);
  __syncthreads();
  out[global_x()] = tile[threadIdx.x];
}

// EXPECT: block-sum
// ALWAYS: x=1e-42,3e-42
KERNEL shared_in_block(float *out, const float *x) {
  __shared__ float total;
  if (!in_block()) total = 0;
  __syncthreads();
  add(&total, x[flat_id()]);
  __syncthreads();
  out[flat_id()] = total;
}

// A global f32 atomic flushes as the function does, so its sum may still fuse.
// CHECK-LABEL: .entry global_in_register(
// CHECK: fma.rn.ftz.f32
// EXPECT: promote
// ALWAYS: x=1e-20,1
KERNEL global_in_register(float *__restrict__ d, const float *__restrict__ x, int trips) {
  ROLLED for (int t = 0; t < trips; t++) add(&d[global_x()], x[t] * x[t]);
}

// These loops flush, and an atomic would not.
// EXPECT: !swap-loops
// ALWAYS: d_f16=zero x_f16=6e-8,1.2e-7
KERNEL half_subtracted(_Float16 *d_f16, const _Float16 *x_f16) {
  __atomic_fetch_sub(d_f16, x_f16[flat_id()], __ATOMIC_RELAXED);
}

// This one flushes like the atomic, so it needs no test.
// CHECK-LABEL: .entry global_subtracted(
// CHECK-NOT: cas
// EXPECT: swap-loops
// EXACT-EXPECT: swap-loops
// ALWAYS: d=zero x=1e-40,0
KERNEL global_subtracted(float *d, const float *x) { __atomic_fetch_sub(d, x[flat_id()], __ATOMIC_RELAXED); }
