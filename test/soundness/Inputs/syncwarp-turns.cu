// Two halves of a warp read one word on either side of a write, ordered by __syncwarp.
#include "../../../bench/corpus/prelude.cuh"
DEVICE void syncwarp() { __nvvm_bar_warp_sync(-1); }
KERNEL k(int *shift, float *out) {
  __shared__ float tile[32];
  int t = threadIdx.x;
  tile[t] = 0;
  __syncthreads();
  if (t >= 16) { syncwarp(); if (t == 16) *shift = -16; syncwarp(); }
  int mine = *shift;
  if (t < 16) { syncwarp(); syncwarp(); }
  atomicAdd(&tile[t + mine], 1.0f);
  __syncthreads();
  out[t] = tile[t];
}
