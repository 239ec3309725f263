// Lanes whose addresses turn out equal share one atomic.
// RUN: %kernels %s %t --switch match --options no-table
// RUN: FileCheck %s < %t.out.ll
// RUN: %shadowopt %t.ll --no-reassociate -o - | not grep -E 'nvvm.(shfl|match)'
// RUN: %shadowopt %t.ll --arch=sm_60 -o - | not grep -E 'nvvm.(shfl|match)'
#include "kernels.cuh"

// EXPECT: match
// LAUNCH: grid=2 block=64 keys=sorted:16 atomics=8
// LAUNCH: keys=sorted:100
// LAUNCH: keys=sorted:256
// LAUNCH: keys=3,3,4,3,3
KERNEL gather(const int *keys, const float *x, float *d) { add(&d[keys[flat_id() % 256]], x[flat_id()]); }

// EXPECT: match
// LAUNCH: keys=sorted:16 x=1,nan,-inf,2,nan
// LAUNCH: x=zero d=null atomics=0
KERNEL idle_lanes(const int *keys, const float *x, float *d) {
  float value = x[flat_id()];
  if (value > 0) add(&d[keys[in_block()]], value);
}

// EXPECT: match
// LAUNCH: grid=1 block=64 width=16 atomics=4
KERNEL quotient(const float *x, float *d, int width) { add(&d[flat_id() / width], x[flat_id()]); }

// EXPECT: match
// LAUNCH: grid=1 block=64 width=4 atomics=8
KERNEL remainder(const float *x, float *d, int width) { add(&d[flat_id() % width], x[flat_id()]); }

// EXPECT: match
// LAUNCH: keys=sorted:16
KERNEL interpolation(const int *keys, const double *x_f64, double *d_f64) {
  int key = keys[in_block()];
  double value = x_f64[flat_id()];
  add(&d_f64[key], value);
  add(&d_f64[key + 1], 2 * value);
}

// Equal indices are not equal addresses.
// LAUNCH: keys=sorted:4
KERNEL two_buffers(const int *keys, const float *x, float *d, float *e) {
  add((x[flat_id()] > 0 ? d : e) + keys[in_block()], 1);
}

// EXPECT: !match
KERNEL all_different(const float *x, float *d) { add(&d[flat_id()], x[flat_id()]); }

// A column that is only moved lands beside its neighbour's, so a probe would find nothing.
// EXPECT: !match
KERNEL displaced(const float *x, float *d) {
  int i = global_x();
  add(&d[(int)__builtin_floorf(i - 0.5f * x[i]) & 255], x[i]);
}

// EXPECT: match
KERNEL shrunk(const float *x, float *d) {
  int i = global_x();
  add(&d[(int)__builtin_floorf(0.125f * i - 0.5f * x[i]) & 255], x[i]);
}

// Overlapping windows share slots, but no two threads run one update on the same slot.
// EXPECT: !match
KERNEL windows(const float *__restrict__ x, float *d) {
  int i = global_x(), corner = i / 8 * 40 + i % 8 * 2;
  for (int k = 0; k < 3; k++) add(&d[corner + k], x[3 * i + k]);
}

// Records are also combined where the guard fails: 3 blocks of 32 threads would make 384 atomics.
// EXPECT: match
// PASSES: block=32 n=96 keys=sorted:1 atomics=12
// FAILS: block=32 n=96 keys=sorted:1 width=-1 atomics=12
KERNEL records(const int *__restrict__ keys, float *d, float *e, unsigned width, int n) {
  int i = global_x();
  if (i >= n) return;
  unsigned key = keys[i] % width;
  for (int k = 0; k < 4; k++) add(&d[4 * key + k], (float)(i + k));
  e[i] = 0;
}

// Runs of two are left as they are. Runs of 16 are combined, in a partial warp too.
// EXPECT: match
// ALWAYS: grid=1
// LAUNCH: block=64 keys=sorted:32
// LAUNCH: block=64 keys=sorted:4 atomics=4
// LAUNCH: block=48 keys=sorted:4 atomics=3
KERNEL probe(const int *__restrict__ keys, const float *x, float *d) {
  add(&d[keys[in_block() * 4 % 256]], x[flat_id()]);
}

// One key serves three buffers at three strides, and is compared once.
// CHECK-LABEL: @one_key(
// CHECK: match.any.sync.i32
// CHECK-NOT: match.any
// EXPECT: match
// LAUNCH: grid=1 block=64 keys=sorted:1 atomics=6
// LAUNCH: keys=sorted:16
// LAUNCH: keys=3,3,4,3,3
KERNEL one_key(const int *__restrict__ keys, const float *__restrict__ x, float *d, float *e, float *d2) {
  long key = keys[in_block()];
  float value = x[flat_id()];
  add(&d[key], value), add(&e[2 * key], 2 * value), add(&d2[4 * key + 1], 3 * value);
}

// A near miss: lanes that agree in the first key need not in the second.
// CHECK-LABEL: @two_keys(
// CHECK-COUNT-2: match.any
// LAUNCH: keys=3,3 keys2=sorted:100
// LAUNCH: keys=sorted:16 keys2=1,1,2
KERNEL two_keys(const int *__restrict__ keys, const int *__restrict__ keys2, const float *__restrict__ x,
                float *d, float *e) {
  long key = keys[in_block()];
  add(&d[key], x[flat_id()]), add(&e[key + keys2[in_block()]], x[flat_id()]);
}

// Rows as long as a warp run a copy of the kernel without even the probe.
// CHECK-LABEL: @columns(
// CHECK-NOT: activemask
// CHECK: atomicrmw fadd
// CHECK: activemask
// EXPECT: match !guard
// LAUNCH: grid=1 block=64 width=32
// LAUNCH: grid=1 block=64 width=2 keys=5,5 atomics=4
KERNEL columns(const int *keys, float *d, int width) {
  int i = global_x();
  add(&d[keys[blockIdx.x] * width + i % width], 1);
}

// The choice comes after the loads, and threads past the end never make it.
// CHECK-LABEL: @late_choice(
// CHECK: load float
// CHECK: br i1
// CHECK-NOT: activemask
// CHECK: atomicrmw fadd
// CHECK: activemask
// EXPECT: match
// ALWAYS: grid=2 block=64 n=100
// LAUNCH: width=32
// LAUNCH: width=2 keys=5,5 atomics=12
KERNEL late_choice(const int *keys, const float *x, float *d, int width, int n) {
  int i = global_x();
  if (i < n) add(&d[keys[i / width] * width + i % width], x[i]);
}

// A single update is matched by its own pointer, so it asks nothing of the launch.
// EXPECT: match !guard
// LAUNCH: grid=1 block=64 width=32
// LAUNCH: grid=1 block=64 width=2 keys=5,5 atomics=4
KERNEL rows(const int *keys, float *d, int width) {
  int i = flat_id();
  add(&d[keys[i / width % 256] * width + i % width], 1);
}

// Lanes that skip the trip vote, and join the sum of the others with their key.
// EXPECT: warp-sum
// ALWAYS: grid=1
// LAUNCH: block=32 trips=4 width=31 atomics=12
// LAUNCH: block=32 trips=4 width=8 atomics=12
// LAUNCH: block=32 trips=4 width=1 atomics=12
// LAUNCH: block=32 trips=4 width=0 keys=null d=null e=null atomics=0
// LAUNCH: block=27 trips=4 width=20 atomics=12
KERNEL vote(const int *__restrict__ keys, float *d, float *e, int trips, int width) {
#pragma nounroll
  for (int j = 0; j < trips; j++) {
    if ((threadIdx.x + j) % 32 >= width) continue;
    long key = keys[j];
    add(&d[2 * key], 1), add(&d[2 * key + 1], 2), add(&e[key], (float)threadIdx.x);
  }
}

// Whole warps skip these trips, so the sum stays in the branch, where an idle trip does not vote.
// CHECK-LABEL: @idle_warps(
// CHECK-NOT: vote.ballot.sync(i32 -1
// CHECK: {{^}$}}
// EXPECT: warp-sum
// LAUNCH: grid=1 block=64 trips=4 atomics=8
KERNEL idle_warps(const int *__restrict__ keys, float *d, float *e, int trips) {
#pragma nounroll
  for (int j = 0; j < trips; j++) {
    if ((threadIdx.x / 32 + j) % 2) continue;
    long key = keys[j];
    add(&d[key], 1), add(&e[key], (float)threadIdx.x);
  }
}

// Runs within a row are probed only in a launch that makes them long enough to find.
// EXPECT: match
// ALWAYS: grid=1 block=64 width=4
// LAUNCH: n=2 atomics=64
// LAUNCH: n=16 atomics=4
KERNEL enlarged(float *d, int width, int n) {
  int i = global_x();
  add(&d[i / (width * n) / n * width + i % (width * n) / n], 1);
}

// A probe that has failed twice rests until the seventeenth trip. The first launch has few equal keys, and
// the second has one key throughout, which must be found on every trip.
// CHECK-LABEL: @rests(
// CHECK: and i32 %{{.*}}, {{14|15}}
// CHECK: activemask
// EXPECT: match
// ALWAYS: grid=1 block=32 trips=40
// LAUNCH: keys=random:64
// LAUNCH: keys=sorted:1 atomics=40
// LAUNCH: keys=sorted:50
KERNEL rests(const int *keys, const float *x, float *d, int trips) {
  __shared__ float tile[64];
  tile[threadIdx.x] = tile[threadIdx.x + 32] = 0;
  __syncthreads();
  ROLLED for (int k = threadIdx.x; k < 32 * trips; k += 32) add(&tile[keys[k % 256]], x[k % 256]);
  __syncthreads();
  d[threadIdx.x] = tile[threadIdx.x] + 2 * tile[threadIdx.x + 32];
}
