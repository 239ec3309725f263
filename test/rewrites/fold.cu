// One block does the work of the next few too, and updates a slot that the grid shares once.
// RUN: %kernels %s %t --switch fold --options fold-threads=32,no-hoist
// RUN: not %shadowopt %t.ll --fold-threads=many 2>&1 | FileCheck %s
// CHECK: option 'fold-threads=many' needs a number of threads
#include "kernels.cuh"

// 16 blocks fold into one, 37 into three and 5 into two. One block stays as it is.
// EXPECT: fold
// LAUNCH: grid=16 block=32 atomics=32
// LAUNCH: grid=37 block=32 atomics=96
// LAUNCH: grid=5 block=32 atomics=64
// LAUNCH: grid=1 block=32 atomics=32
// LAUNCH: grid=7,3,2 block=5,3,2
KERNEL by_thread(const float *__restrict__ x, float *d) { add(&d[threadIdx.x], x[flat_id()]); }

// The sum goes on across the block. A slot that nobody adds to is not touched.
// EXPECT: block-sum
// LAUNCH: grid=32 block=64 n=2000 atomics=2
// LAUNCH: grid=33 block=40 n=1300 atomics=3
// LAUNCH: grid=32 block=64 n=0 d=null atomics=0
KERNEL scalar(const float *__restrict__ x, float *__restrict__ d, float *__restrict__ out, int n) {
  int i = flat_id();
  if (i >= n) return;
  add(d, x[i]);
  out[i] = blockIdx.x + 2 * gridDim.x;
}

// Each row of the grid has its own slots, and each thread one more.
// EXPECT: fold
// LAUNCH: grid=9,3 block=32
// LAUNCH: grid=40 block=7
KERNEL by_row(const float *__restrict__ x, float *d, float *e) {
  add(&d[blockIdx.y * 64 + threadIdx.x], x[global_x()]);
  add(&e[(blockIdx.y * gridDim.x + blockIdx.x) * blockDim.x + threadIdx.x], 2);
}

// EXPECT: !fold
// LAUNCH: grid=16 block=32
KERNEL by_block(const float *__restrict__ x, float *d) {
  add(&d[blockIdx.x % 4 * 64 + threadIdx.x], x[flat_id()]);
}

// EXPECT: !fold
// LAUNCH: grid=16 block=32
KERNEL with_tile(const float *__restrict__ x, float *d) {
  __shared__ float tile[1024];
  tile[in_block()] = x[flat_id()];
  __syncthreads();
  add(&d[threadIdx.x], tile[0]);
}

// Whoever sees the count must see the sum.
// EXPECT: !fold
// LAUNCH: grid=16 block=32
KERNEL with_fence(const float *__restrict__ x, float *d, float *e) {
  add(&d[threadIdx.x], x[flat_id()]);
  __nvvm_membar_gl();
  add(e, 1);
}

// The pass could not tell this read of blockIdx.x which block it stands for.
// EXPECT: !fold
// LAUNCH: grid=16 block=32
KERNEL with_assembly(const float *__restrict__ x, float *d) {
  unsigned block;
  asm("{ .reg .u32 id; mov.u32 id, %%ctaid.x; add.u32 %0, id, 1; }" : "=r"(block));
  add(&d[threadIdx.x], x[flat_id()] + (float)block);
}

// This one it can.
// EXPECT: fold
// LAUNCH: grid=16 block=32
KERNEL with_spelled_id(const float *__restrict__ x, float *d) {
  unsigned block;
  asm("mov.u32 %0, %%ctaid.x;" : "=r"(block));
  add(&d[threadIdx.x], x[flat_id()] + (float)block);
}

// Four blocks share one copy of the table, and load their keys together. The last has no fourth, and a thread
// past the end loads nothing.
// EXPECT: fold table
// ALWAYS: keys=random:5
// LAUNCH: grid=16 block=32 n=512 atomics=240
// LAUNCH: grid=15 block=32 n=470 atomics=225
// LAUNCH: grid=6 block=40 n=0 keys=null x=null
// LAUNCH: grid=9 block=33 n=290 keys=random:300
KERNEL by_key(const int *keys, const float *x, float *d, int n) {
  int i = flat_id();
  if (i < n) add(&d[keys[i]], x[i]);
}

// The load may read what the thread has just stored, so it cannot be issued for several blocks at once.
// EXPECT: !fold table
// ALWAYS: keys=random:5
// LAUNCH: grid=16 block=32 e=out
KERNEL key_after_store(const int *keys, float *out, const float *e, float *d) {
  out[flat_id()] = 3;
  add(&d[keys[flat_id()]], e[flat_id()]);
}

// A sum gains from folding even so, and its load stays behind the store.
// EXPECT: fold
// LAUNCH: grid=16 block=32 e=out
KERNEL sum_after_store(float *out, const float *e, float *d) {
  out[flat_id()] = 3;
  add(&d[threadIdx.x], e[flat_id()]);
}

// Only the threads that would have made each load make it.
// EXPECT: fold
// LAUNCH: grid=16 block=32 n=0 x=null
// LAUNCH: grid=13 block=32 n=300
KERNEL behind_branches(const float *x, const float *y, float *d, float *out, int n) {
  int i = flat_id();
  if (i < n && i % 3)
    add(&d[threadIdx.x], x[i]);
  else if (i % 5 == 1)
    out[i] = y[i];
}

// A key that lasts for all four blocks takes one update for each warp, and any other takes its own.
// EXPECT: fold
// LAUNCH: grid=8 block=32 n=256 keys=700, atomics=2
// LAUNCH: grid=8 block=32 n=200 keys=700,
// LAUNCH: grid=7 block=32 n=224 keys=sorted:40
// LAUNCH: grid=8 block=24 n=192 keys=700,700,700,701,700
KERNEL lasting_key(const int *keys, float *d, float *e, float *out, int n) {
  int i = flat_id();
  if (i >= n) return;
  int key = keys[i];
  out[i] = 1, e[i] = 2;
  add(&d[key], 2);
}

// Not every trip that loads the key makes the update, so none may leave it to the next.
// EXPECT: fold
// LAUNCH: grid=8 block=32 keys=700,
KERNEL lasting_key_unused(const int *keys, float *d, float *e, float *out) {
  int i = flat_id(), key = keys[i];
  out[i] = (float)key, e[i] = 2;
  if (i % 128 < 96) add(&d[key], 2);
}

// A bias for each channel is a table, and its look-ups need no place in the queue.
// EXPECT: fold table
// LAUNCH: grid=8 block=32 n=250 width=5
// LAUNCH: grid=9 block=40 n=360 width=70
KERNEL channels(const float *x, const float *w, float *d, int n, int width) {
  int i = global_x();
  if (i < n) add(&d[i % width], x[i] * w[i % width]);
}
