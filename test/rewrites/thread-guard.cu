// Where a loop's bounds are loaded, each thread tests that it writes nothing of what its tape saves.
// RUN: %kernels %s %t --switch thread-guard --options tape-stack=0,tape-reserve=0
#include "kernels.cuh"

template <bool waits, bool scatters> DEVICE void row(const float *x, const int *keys, float *d, float *y) {
  long first = keys[global_x()], count = (first & 7) + 1;
  float *tape = new_tape<float>(count), sum = 0;
  ROLLED for (long k = 0; k < count; k++) sum += tape[k] = x[first + k];
  if (waits) __syncthreads();
  y[global_x()] = sum;
  ROLLED for (long k = count; k-- > 0;) add(&d[scatters ? keys[k] : first + count - 1 - k], sum * tape[k]);
  free(tape);
}

// EXPECT: thread-guard recompute
// LAUNCH: keys=random:500 mallocs=0
// LAUNCH: keys=7, d=x grid=1 block=1
// LAUNCH: keys=7, d=x+7 grid=1 block=1
// LAUNCH: keys=7, d=x+8 grid=1 block=1 mallocs=0
// LAUNCH: keys=7, y=x+14 grid=1 block=1
// LAUNCH: keys=7, y=x+15 grid=1 block=1 mallocs=0
KERNEL loaded_bounds(const float *x, const int *keys, float *d, float *y) {
  row<false, false>(x, keys, d, y);
}

// After a barrier, another thread's write is no race.
// EXPECT: !thread-guard !recompute
// LAUNCH: keys=random:32 y=x grid=1 block=32 d=zero
KERNEL with_barrier(const float *x, const int *keys, float *d, float *y) { row<true, false>(x, keys, d, y); }

// The writes have no bounds that the thread knows beforehand.
// EXPECT: !thread-guard !recompute
// LAUNCH: keys=7, d=x grid=1 block=1
KERNEL scattered(const float *x, const int *keys, float *d, float *y) { row<false, true>(x, keys, d, y); }

// As Enzyme counts `for (k = 0; start + k < n; k++)`, in 64 bits. The trips may then be more than an int
// holds, and their rows more than 64 bits do. In the last three launches they could be, but for the loop's
// early end.
// EXPECT: thread-guard recompute
// ALWAYS: grid=1 block=1
// LAUNCH: keys=2, n=9 mallocs=0
// LAUNCH: keys=2, n=9 d=x+72
// LAUNCH: keys=2, n=9 d=x+73 mallocs=0
// LAUNCH: keys=-2147483640,1,1,0 n=9 d=x+12
// LAUNCH: keys=-2000000000,0 n=9 pitch=300000000 d=x
// LAUNCH: keys=0, n=2147483647 pitch=2147483647 x=3, y=x
KERNEL from_loaded_start(const float *x, const int *__restrict__ keys, float *d, float *y, int n, int pitch) {
  int start = keys[global_x()];
  if (start >= n || pitch < 1) return;
  unsigned long count = (unsigned)n - (unsigned)start, k = 0;
  float *tape = new_tape<float>(16), sum = 0;
  ROLLED do sum += tape[k] = x[(int)k * pitch];
  while (++k != count && keys[k]);
  y[global_x()] = sum + 5;
  ROLLED while (k-- > 0) add(d, sum * tape[k]);
  free(tape);
}
