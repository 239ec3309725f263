// No probe looks for equal keys where the kernel's form says that it would find none.
// RUN: %kernels %s %t --switch match --options no-block-sum
#include "kernels.cuh"

DEVICE float pair_sum(float value) { return value + __nvvm_shfl_sync_bfly_f32(-1, value, 1, 31); }

// EXPECT: !match
// ALWAYS: block=64
// LAUNCH: keys=sorted:16
KERNEL summed_by_its_author(const int *keys, const float *x, float *d) {
  float total = pair_sum(x[flat_id()]);
  if (threadIdx.x % 2 == 0) atomicAdd(&d[keys[in_block()]], total);
}

// Enzyme's atomic, after a reduction of the primal.
// EXPECT: match
// ALWAYS: block=64
// LAUNCH: keys=sorted:16
KERNEL summed_by_the_primal(const int *keys, const float *x, float *d) {
  add(&d[keys[in_block()]], pair_sum(x[flat_id()]));
}

// EXPECT: match
// ALWAYS: block=64
// LAUNCH: keys=sorted:16
KERNEL scaled_by_a_sum(const int *keys, const float *x, float *d) {
  atomicAdd(&d[keys[in_block()]], x[flat_id()] * pair_sum(x[flat_id()]));
}

// EXPECT: !match
// ALWAYS: block=64 width=9
// LAUNCH:
KERNEL tile_flush(const float *x, float *d, int width) {
  __shared__ float tile[64];
  tile[63 - threadIdx.x] = x[flat_id()];
  __syncthreads();
  atomicAdd(&d[threadIdx.x / width * 20 + threadIdx.x % width], tile[threadIdx.x]);
}

// EXPECT: match
// ALWAYS: block=64
// LAUNCH: keys=sorted:16
KERNEL staged_addend(const int *keys, const float *x, float *d) {
  __shared__ float tile[64];
  tile[63 - threadIdx.x] = x[flat_id()];
  __syncthreads();
  atomicAdd(&d[keys[threadIdx.x]], tile[threadIdx.x]);
}

// The taps of a moved column have one key, but each has a branch of its own.
// EXPECT: !match
KERNEL separate_taps(const float *x, float *d, int n) {
  int i = global_x(), column = (int)(i + x[i]) & 255;
  for (int tap = 0; tap < 3; tap++)
    if (x[i + tap + 1] > 0) add(&d[column + tap], x[i]);
}

// EXPECT: !match
KERNEL batched_taps(const float *__restrict__ x, float *d, int trips) {
  int i = global_x(), column = (int)(i + x[i]) & 255;
  ROLLED for (int tap = 0; tap < trips; tap++) add(&d[column + tap], x[i + tap]);
}

// EXPECT: match
KERNEL moved_record(const float *__restrict__ x, float *d, float *e) {
  int i = global_x(), column = (int)(i + x[i]) & 255;
  add(&d[column], x[i]), add(&e[column], 2 * x[i]);
}
