// Where one value of the launch decides between private and shared slots, each gets its own form.
// RUN: %kernels %s %t --switch broadcast
// RUN: FileCheck %s < %t.txt
#include "kernels.cuh"

// CHECK: strided: d applied broadcast: summed across the block, in launches where pitch == 0
// LAUNCH: grid=2 block=64 n=128 pitch=0 atomics=2
// LAUNCH: grid=2 block=64 pitch=1 atomics=100
// LAUNCH: grid=3 block=40 pitch=0 atomics=19
KERNEL strided(float *d, const float *x, int n, int pitch) {
  int i = global_x();
  if (i < n) add(d + i * pitch, x[i]);
}

// Each view has its own stride, in bytes, and its record has two fields.
// ALWAYS: width=8
// EXPECT: broadcast
// LAUNCH: grid=1 block=64 n=64 width=0 pitch=0 atomics=3
// LAUNCH: grid=1 block=64 n=64 width=0 pitch=12 atomics=66
// LAUNCH: grid=1 block=64 n=64 width=8 pitch=0 atomics=129
// LAUNCH: grid=1 block=64 n=64 width=8 pitch=4
KERNEL two_views(float *d, float *e, const float *x, int n, int width, int pitch) {
  int i = global_x();
  if (i >= n) return;
  float v = x[i], *record = (float *)((char *)d + (long)i * width);
  add(record, v);
  add(record + 1, v * v);
  add((float *)((char *)e + (long)i * pitch), v);
}

// Rows of a view, which a loop walks.
// EXPECT: broadcast !table
// LAUNCH: grid=1 block=64 width=0 trips=3 atomics=6
// LAUNCH: grid=1 block=64 width=1 pitch=64 trips=3
KERNEL in_a_loop(float *d, const float *__restrict__ x, long width, long pitch, int trips) {
  ROLLED for (int t = 0; t < trips; t++) add(d + t * pitch + threadIdx.x * width, x[t]);
}

// A pitch is not meant to be zero.
// EXPECT: !broadcast
KERNEL pitched(float *d, const float *x, int pitch) {
  add(d + global_x() * pitch + blockIdx.y, x[threadIdx.x]);
}

// CHECK: repeated: d applied match: {{.*}}, in launches where 2 <= width
// LAUNCH: grid=1 block=128 width=64 atomics=2
// LAUNCH: grid=1 block=128 width=1
KERNEL repeated(float *d, const float *x, int width) {
  int i = global_x();
  add(d + i / width, x[i]);
}

// CHECK: repeated_if_asked: d applied match: {{.*}}, in launches where 2 <= width
// LAUNCH: grid=1 block=128 width=32 atomics=4
// LAUNCH: grid=1 block=128 width=0
KERNEL repeated_if_asked(float *d, const float *x, unsigned long width) {
  unsigned long t = blockIdx.x * (unsigned long)blockDim.x + threadIdx.x;
  add(d + (int)(width > 1 ? t / width : t), x[t]);
}

// CHECK: scalar_if_asked: d applied match: {{.*}}, in launches where width != 0
// LAUNCH: grid=1 block=128 width=1 atomics=4
// LAUNCH: grid=1 block=128 width=0
KERNEL scalar_if_asked(float *d, const float *x, int width) {
  int i = global_x();
  add(d + (width ? 0 : i), x[i]);
}
