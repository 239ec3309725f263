// Ranges of unequal length, loops of every direction and width, and shapes that only the launch keeps apart.
// RUN: %kernels %s %t --options always-plain
// RUN: %kernels %s %t --options always-plain --clang=-fno-unroll-loops
#include "kernels.cuh"

// PASSES: n=1000 width=77 atomics=0
// PASSES: n=30 width=77 atomics=0
KERNEL quotient_ends(float *d, long n, long width) {
  long me = global_x();
  if (me >= width) return;
  for (long k = me * n / width, stop = (me + 1) * n / width; k < stop; k++) add(&d[k], 1);
}

// PASSES: n=1000 width=77 atomics=0
KERNEL quotient_ends_narrow(float *d, int n, int width) {
  int me = global_x();
  if (me >= width) return;
  for (int k = me * n / width, stop = (me + 1) * n / width; k < stop; k++) add(&d[k], 1);
}

// The first n % width workers take one more.
// PASSES: n=1000 width=77 atomics=0
KERNEL spread_remainder(float *d, int n, int width) {
  int me = global_x(), each = n / width, extra = n % width;
  if (me >= width) return;
  int stop = (me + 1) * each + (me + 1 < extra ? me + 1 : extra);
  for (int k = me * each + (me < extra ? me : extra); k < stop; k++) add(&d[k], 1);
}

// EXPECT: !plain
// LAUNCH: n=1000 width=77
KERNEL end_included(float *d, long n, long width) {
  long me = global_x();
  if (me >= width) return;
  for (long k = me * n / width, stop = (me + 1) * n / width; k <= stop; k++) add(&d[k], 1);
}

// LAUNCH: n=1000 width=77 height=70
// LAUNCH: n=1000 width=77 height=77
KERNEL two_divisors(float *d, long n, long width, long height) {
  long me = global_x();
  if (me >= width) return;
  for (long k = me * n / width, stop = (me + 1) * n / height; k < stop; k++) add(&d[k], 1);
}

// PASSES: grid=2 block=9 atomics=0
// FAILS: grid=2 block=9,2
KERNEL falling_grid_stride(float *d, int n) {
  for (int i = n - 1 - global_x(); i >= 0; i -= gridDim.x * blockDim.x) add(&d[i], 1);
}

// PASSES: atomics=0
KERNEL padded_unsigned(float *d) {
  unsigned i = global_x();
  add(&d[(i >> 5) * 40 + (i & 31)], 1);
}

// LAUNCH: block=64
KERNEL padded_too_little(float *d) {
  unsigned i = global_x();
  add(&d[(i >> 5) * 31 + (i & 31)], 1);
}

// PASSES: atomics=0
KERNEL one_of_own_fields(const float *x, float *d) {
  int i = global_x();
  if (x[i] > 0)
    add(&d[3 * i], 1);
  else
    add(&d[3 * i + 2], 2);
}

// EXPECT: !plain
KERNEL field_of_the_next(const float *x, float *d) {
  int i = global_x();
  if (x[i] > 0)
    add(&d[3 * i], 1);
  else
    add(&d[3 * i + 3], 2);
}

// PASSES: atomics=0
KERNEL loaded_trips(const int *keys, float *d, int n) {
  int i = global_x();
  if (i >= n) return;
  for (int k = 0; k < keys[i]; k++) add(&d[k * n + i], 1);
}

// PASSES: atomics=0
KERNEL loaded_range_wide(const int *keys, float *d, size_t n) {
  size_t i = global_x();
  if (i >= n) return;
  for (size_t k = keys[i], end = keys[i + 1]; k < end; k++) add(&d[k * n + i], 1);
}

// A row may be longer than the pitch.
// EXPECT: !plain
// LAUNCH: pitch=3
KERNEL loaded_row(const int *keys, float *d, int pitch) {
  for (int k = 0; k < keys[global_x()]; k++) add(&d[global_x() * pitch + k], 1);
}

// PASSES: atomics=0
// PASSES: n=0 width=0
KERNEL division_that_never_runs(float *d, int n, int width, int pitch) {
  int i = global_x();
  if (i < n) add(&d[i / width * width + i % width], i / width);
}

// PASSES: grid=3,9 block=33 atomics=0
// FAILS: grid=3,10 block=33
// FAILS: grid=4,9 block=33
// FAILS: grid=3,9 block=65
KERNEL constant_planes(float *d) {
  int i = threadIdx.x + 64 * blockIdx.x + 192 * blockIdx.y;
  add(&d[i], 1);
  add(&d[i + 192 * 9], 2);
}

// ALWAYS: grid=1
// PASSES: block=32,8 atomics=0
// FAILS: block=32,9
KERNEL strips_of_a_tile(float *d) {
  for (int k = 0; k < 32; k += 8) add(&d[33 * threadIdx.x + threadIdx.y + k], k);
}

// No block is as low as a stencil is wide, so the guard does not ask.
// EXPECT: !plain
KERNEL rows_of_a_stencil(float *d) {
  add(&d[64 * threadIdx.y + threadIdx.x], 1);
  add(&d[64 * (threadIdx.y + 2) + threadIdx.x], 2);
}

// ALWAYS: grid=1 block=64
// LAUNCH: atomics=0
KERNEL tree_with_barrier_last(const float *x, float *out) {
  __shared__ float sums[64];
  int t = threadIdx.x;
  sums[t] = x[t];
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (t < half) add(&sums[t], sums[t + half]);
    __syncthreads();
  }
  out[t] = sums[t];
}

// ALWAYS: grid=1 block=64
// LAUNCH: atomics=0
KERNEL reversed_tree(const float *x, float *out) {
  __shared__ float sums[64];
  int t = threadIdx.x;
  sums[t] = x[t];
  __syncthreads();
  for (int half = 1; half < blockDim.x; half *= 2) {
    if (t < half) {
      float seed = take(&sums[t]);
      add(&sums[t + half], seed);
      add(&sums[t], seed);
    }
    __syncthreads();
  }
  out[t] = sums[t];
}

// Odd and even workers have buffers of their own, whose chunks need not line up.
// EXPECT: !plain
// LAUNCH: grid=1 block=32 n=128 e_f16=d_f16+4
KERNEL two_buffers(_Float16 *d_f16, _Float16 *e_f16, int n) {
  int i = global_x(), workers = gridDim.x * blockDim.x;
  int begin = (long)n * i / workers, end = (long)n * (i + 1) / workers;
  _Float16 *own = i & 1 ? e_f16 : d_f16;
  ROLLED for (int k = begin; k < end; k++) add(own + k, 1);
}
