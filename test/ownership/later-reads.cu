// A sum that the kernel itself reads must be whole by then.
// RUN: %kernels %s %t
// RUN: %kernels %s %t --options always-plain
#include "kernels.cuh"

// LAUNCH: trips=5
KERNEL by_the_same_thread(const float *x, float *d, float *out, int trips) {
  int i = flat_id();
  ROLLED for (int k = 0; k < trips; k++) {
    add(&d[i], x[k]);
    out[i * trips + k] = d[i];
  }
}

// LAUNCH: block=96
KERNEL after_a_barrier(const float *x, float *d, float *out) {
  add(&d[flat_block()], x[flat_id()]);
  __syncthreads();
  out[flat_id()] = d[flat_block()];
}

// LAUNCH: block=96
KERNEL after_a_barrier_on_each_trip(const float *x, float *d, float *out) {
  float seen = 0;
  ROLLED for (int k = 0; k < 3; k++) {
    add(&d[flat_block()], x[flat_id() + k]);
    __syncthreads();
    seen += d[flat_block()];
    __syncthreads();
  }
  out[flat_id()] = seen;
}

// ALWAYS: count_i32=zero
// LAUNCH: grid=4 block=64
KERNEL by_the_last_block(const float *x, float *sum, int *count_i32, float *out) {
  add(sum, x[flat_id()]);
  __nvvm_membar_gl();
  __syncthreads();
  if (in_block() != 0) return;
  __nvvm_membar_gl();
  if (__nvvm_atom_add_gen_i(count_i32, 1) != gridDim.x * gridDim.y * gridDim.z - 1) return;
  __nvvm_membar_gl();
  *out = *sum;
}

// The reverse of a tree sum: between two barriers each slot has one owner.
// EXPECT: plain
// LAUNCH: block=64 atomics=0
// ALWAYS: grid=2 block=64
KERNEL tree(const float *x, float *out) {
  __shared__ float tile[64];
  int t = threadIdx.x;
  tile[t] = x[global_x()];
  ROLLED for (int half = 1; half < 64; half *= 2) {
    __syncthreads();
    if (t < half) add(&tile[t + half], tile[t]);
  }
  __syncthreads();
  out[global_x()] = tile[t];
}

// Two threads add to each slot between the same barriers.
// EXPECT: !plain
// ALWAYS: grid=2 block=64
KERNEL mirrored(const float *x, float *out) {
  __shared__ float tile[64];
  int t = threadIdx.x;
  tile[t] = 0;
  __syncthreads();
  add(&tile[t], x[t]);
  add(&tile[63 - t], x[t]);
  __syncthreads();
  out[global_x()] = tile[t];
}
