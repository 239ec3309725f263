// A test of a 64-bit parameter may hold throughout the range that the pass assumes of it, and still fail.
// RUN: %shadowopt check %S/Inputs/sentinel-cell.ll --launch %S/Inputs/sentinel-cell.json
// RUN: %kernels %s %t --options always-plain
#include "kernels.cuh"

constexpr long ABSENT = 1L << 50;

// The guard must not read through the null pointer, though the address has no trace of `row`.
// EXPECT: cells plain
// ALWAYS: row=1
// PASSES: keys=zero
// FAILS: keys=null row=1125899906842624
KERNEL absent_table(const int *keys, float *d, long row) {
  if (row < ABSENT) add(&d[keys[0] + global_x()], 1);
}

// EXPECT: !tile-zero
// ALWAYS: grid=1 block=64 row=1125899906842624
KERNEL absent_reset(float *d, long row) {
  __shared__ float tile[64];
  tile[threadIdx.x] = 1;
  __syncthreads();
  if (threadIdx.x == 0 && row < ABSENT) __builtin_memset(tile, 0, sizeof tile);
  __syncthreads();
  add(d, tile[threadIdx.x]);
}
