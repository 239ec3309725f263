// The block steps together, but each thread restarts its own inner counter.
#include "../../../bench/corpus/prelude.cuh"
KERNEL k(const int *__restrict__ reset, float *__restrict__ d_w, int *__restrict__ episodes, int steps) {
  __shared__ int step;
  int i = global_x(), episode, age;
  if (threadIdx.x == 0) step = 0;
  for (episode = 0;; episode++) {
    for (age = 0;; age++) {
      atomicAdd(&d_w[age], 1.0f);
      __syncthreads();
      if (threadIdx.x == 0) step++;
      __syncthreads();
      if (step == steps) { episodes[i] = episode; return; }
      if (reset[step * 64 + i]) break;
    }
  }
}
