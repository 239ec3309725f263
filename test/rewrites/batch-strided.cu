// A loop whose step is known only at run time is counted by a division, if all that it still does is load.
// RUN: %kernels %s %t --switch batch
#include "kernels.cuh"

// EXPECT: promote batch
// PASSES: grid=3 n=100
// PASSES: grid=5 n=3
// PASSES: grid=2 n=16
// PASSES: grid=2 n=17
KERNEL only_loads(const float *__restrict__ x, float *__restrict__ d, int n) {
  ROLLED for (int i = blockIdx.x; i < n; i += gridDim.x) add(d, x[i]);
}

// EXPECT: promote batch
// LAUNCH: grid=7 block=3 n=200
KERNEL downwards(const float *__restrict__ x, float *__restrict__ d, long n) {
  ROLLED for (long i = n - blockIdx.x; i >= 0; i -= gridDim.x) add(d, x[i]);
}

// EXPECT: promote !batch
KERNEL by_the_block(const float *__restrict__ x, float *__restrict__ d, int n) {
  ROLLED for (int i = threadIdx.x; i < n; i += blockDim.x) add(d, x[i]);
}

// EXPECT: promote !batch
// ALWAYS: grid=3
KERNEL also_stores(const float *__restrict__ x, float *__restrict__ d, float *__restrict__ out, int n) {
  ROLLED for (int i = blockIdx.x; i < n; i += gridDim.x) {
    add(d, x[i]);
    out[i * 512 + in_block()] = x[i];
  }
}

// The second loop starts from the count at which the first one ended.
// EXPECT: batch hoist
// LAUNCH: grid=2 block=32 n=66
// LAUNCH: grid=2 block=3 n=200
KERNEL there_and_back(const float *__restrict__ x, float *__restrict__ d, int n) {
  if ((int)blockIdx.x >= n) return;
  long trip = -1, step = gridDim.x;
  float sum = 0;
  ROLLED do sum += x[blockIdx.x + ++trip * step];
  while (blockIdx.x + (trip + 1) * step < n);
  ROLLED do add(&d[blockIdx.x + trip * step], sum);
  while (trip--);
}
