// Where a new barrier or more shared memory could break a launch, the sum stops at the warp.
// RUN: %kernels %s %t
#include "kernels.cuh"

// A barrier at the end would pair with the kernel's own, for the threads that left early.
// EXPECT: warp-sum !block-sum
// LAUNCH: block=96 n=32
KERNEL exit_before_a_barrier(const float *x, float *d, int n) {
  if (in_block() / 32 * 32 >= n) return;
  __syncthreads();
  add(d, x[flat_id()]);
}

// The threads that leave early would wait at the barrier, while the shuffle waits for them to end.
// EXPECT: !block-sum
// LAUNCH: block=32 n=20
KERNEL exit_before_a_shuffle(const float *x, float *d, int n) {
  if (in_block() >= n) return;
  add(d, __nvvm_shfl_sync_idx_f32(-1, x[flat_id()], 0, 31));
}

extern __shared__ float pool[];

DEVICE void sum_of_mirror(float *tile, const float *x, float *d) {
  tile[in_block()] = x[flat_id()];
  __syncthreads();
  add(d, tile[block_size() - 1 - in_block()]);
}

// EXPECT: warp-sum !block-sum
// ALWAYS: shared=49152
KERNEL dynamic_shared_memory(const float *x, float *d) { sum_of_mirror(pool, x, d); }

// EXPECT: warp-sum !block-sum
KERNEL nearly_full(const float *x, float *d) {
  __shared__ float tile[12 * 1024 - 2];
  sum_of_mirror(tile, x, d);
}

// EXPECT: block-sum
KERNEL room_left(const float *x, float *d) {
  __shared__ float tile[8 * 1024];
  sum_of_mirror(tile, x, d);
}
