// A small table that is indexed by data is summed in each block's own copy.
// RUN: %kernels %s %t --switch table
// RUN: FileCheck %s < %t.out.ll
#include "kernels.cuh"

// The last two launches have the largest table that fits, and one that does not.
// EXPECT: table
// LAUNCH: keys=random:12 width=9
// LAUNCH: grid=2 block=33 keys=random:1100 width=1024
// LAUNCH: grid=2 block=33 keys=random:1100 width=1025
KERNEL interpolate(const int *__restrict__ keys, const float *__restrict__ x, float *d, int width, int n) {
  int i = global_x();
  if (i >= n) return;
  int cell = __builtin_elementwise_min(__builtin_elementwise_max(keys[i], 0), width - 2);
  add(&d[cell], x[i]);
  add(&d[cell + 1], 2 * x[i]);
}

// EXPECT: !table
KERNEL unbounded(const int *__restrict__ keys, float *d, int pitch, int n) {
  if (global_x() < n) add(&d[keys[global_x()] * pitch + keys[global_x() + 1]], 1);
}

// The block reads the table after its updates.
// EXPECT: !table
// ALWAYS: grid=1
KERNEL read_back(const int *__restrict__ keys, float *d, float *y) {
  add(&d[keys[in_block()] & 7], 1);
  __syncthreads();
  y[in_block()] = d[in_block() & 7];
}

// Every block walks the same slots. In the last launch the walk goes past the 4 KiB that the mask lets in.
// CHECK-LABEL: @taps(
// CHECK: and i64 %{{.*}}, -4093
// CHECK-LABEL: @own_taps(
// EXPECT: table
// PASSES: trips=16
// PASSES: trips=21
// PASSES: grid=2 block=64 trips=1100
KERNEL taps(const float *__restrict__ x, float *d, float *e, int trips, int n) {
  int i = global_x();
  if (i >= n) return;
  float seed = take(&e[i]);
  ROLLED for (int k = 0; k < trips; k++) add(&d[k], seed * x[i + k]);
}

// EXPECT: warp-sum !table
KERNEL own_taps(const float *__restrict__ x, float *d, int trips) {
  ROLLED for (int k = 0; k < trips; k++) add(&d[flat_block() * trips + k], x[flat_id() + k]);
}

// EXPECT: warp-sum !table
// ALWAYS: grid=1
KERNEL taps_read_back(const float *__restrict__ x, float *d, float *y, int trips) {
  ROLLED for (int k = 0; k < trips; k++) add(&d[k], x[in_block() + k]);
  __syncthreads();
  y[in_block()] = d[in_block() & 7];
}

// A layer's weights. Those of the second launch do not fit.
// EXPECT: table
// PASSES: width=5 trips=11
// PASSES: width=30 trips=40
KERNEL weights(const float *__restrict__ x, float *d, int width, int trips, int n) {
  int i = global_x();
  if (i >= n) return;
  ROLLED for (int k = 0; k < trips; k++) add(&d[i % width * trips + k], x[i / width * trips + k]);
}

// The keys have no bound. In the second launch most lie past the copy, and one record lies across its end.
// EXPECT: match table
// LAUNCH: grid=1 block=256 n=256 keys=random:3
// LAUNCH: keys=41,42,43,500,0,1,42,42
KERNEL materials(const int *__restrict__ keys, const float *__restrict__ x, float *d, int n) {
  int i = global_x();
  if (i >= n) return;
  for (int field = 0; field < 3; field++) add(&d[3 * keys[i] + field], x[3 * i + field]);
}

// Each row of blocks has taps of its own, which the blocks along it share.
// EXPECT: table
// LAUNCH: grid=3,2 trips=19
KERNEL channel_taps(const float *__restrict__ x, float *d, int trips) {
  ROLLED for (int k = 0; k < trips; k++) add(&d[blockIdx.y * trips + k], x[global_x() + k]);
}

// The copy of d is longer than d, and e follows d at once.
// EXPECT: table
// PASSES: trips=16 e_f64=d+8
KERNEL packed_parameters(const float *__restrict__ x, float *d, double *e_f64, int trips) {
  ROLLED for (int k = 0; k < trips; k++) add(&d[k], x[global_x() + k]);
  ROLLED for (int k = 0; k < trips; k++) add(&e_f64[k], x[global_x() + k]);
}

// Each buffer gets a copy, no longer than its keys can reach.
// RUN: grep "addrspace(3) global .8 x float." %t.out.ll | count 2
// EXPECT: table match !guard
// LAUNCH: grid=2 block=256 keys=random:1000
KERNEL two_tables(const int *__restrict__ keys, const float *__restrict__ x, float *d, float *e) {
  int key = keys[flat_id()] & 7;
  add(&d[key], x[flat_id()]), add(&e[key], 1);
}

// EXPECT: table
// LAUNCH: grid=2 block=64 keys=random:1000
KERNEL halves(const int *__restrict__ keys, _Float16 *d_f16) {
  add(&d_f16[keys[flat_id()] & 63], (_Float16)1);
}

// The tile leaves room for the table or for the block's sum, which gains more.
// EXPECT: block-sum
// ALWAYS: keys=random:9
KERNEL crowded_by_tile(const int *__restrict__ keys, float *__restrict__ d, float *__restrict__ e) {
  __shared__ float tile[11 * 1024 - 24];
  tile[in_block()] = 2;
  __syncthreads();
  add(&d[(keys[flat_id()] + 1) & 1023], tile[0]);
  add(e, tile[0]);
}

// A loop's sums of doubles go through the copy only in a launch with many threads.
// RUN: %kernels %s %t.many --case MANY --options fold-threads=2048
// ALWAYS: block=64 trips=8
// MANY-EXPECT: table
// MANY-LAUNCH: grid=1 atomics=16
// MANY-LAUNCH: grid=2
KERNEL few_threads(const double *__restrict__ x_f64, double *d_f64, int trips) {
  ROLLED for (int k = 0; k < trips; k++) add(&d_f64[k], x_f64[flat_id() + k]);
}

// Only a large table is left to the atomics beside the copy, so a second copy of its start would gain
// nothing.
// RUN: %shadowopt %t.ll --options only=clamped --report | FileCheck %s --check-prefix=ONE-COPY
// ONE-COPY: 4096 bytes of shared memory
// EXPECT: table fold
// LAUNCH: keys=random:12 width=9
// LAUNCH: keys=random:1100 width=1025
KERNEL clamped(const int *keys, const float *x, float *d, int n, int width) {
  int i = global_x();
  if (i >= n) return;
  int key = keys[i];
  add(&d[key < 0 ? 0 : key >= width ? width - 1 : key], x[i]);
}

DEVICE void add_to_each(float *d, int a, int b, int c) { add(&d[a], 1), add(&d[b], 2), add(&d[c], 3); }

// Three keys are a triangle's corners, and no classes, if each thread has a row of them.
// EXPECT: match !table
KERNEL corners(const int *__restrict__ keys, float *d) {
  const int *own = keys + 3 * global_x();
  add_to_each(d, own[0], own[1], own[2]);
}

// They are labels if a stencil reads them, or they come from an image, or from behind the corners.
// EXPECT: table
// LAUNCH: grid=1 block=128 atomics=400 keys=random:8
// LAUNCH: keys=random:300
KERNEL labels_in_a_row(const int *__restrict__ keys, float *d) {
  const int *own = keys + global_x();
  add_to_each(d, own[0], own[1], own[2]);
}

// EXPECT: table
KERNEL labels_in_an_image(const int *__restrict__ keys, float *d, int pitch) {
  const int *own = keys + global_y() * pitch + global_x();
  add_to_each(d, own[0], own[pitch], own[2 * pitch]);
}

// EXPECT: table
KERNEL labels_of_corners(const int *__restrict__ keys, const int *__restrict__ keys_of_kinds, float *d) {
  const int *own = keys + 3 * global_x();
  add_to_each(d, keys_of_kinds[own[0]], keys_of_kinds[own[1]], keys_of_kinds[own[2]]);
}
