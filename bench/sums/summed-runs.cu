// The kernel itself sums each run of equal keys by shuffles, and the run's last lane adds the total.
#include "../corpus/prelude.cuh"

KERNEL gradient(const int *keys, const float *g, float *d) {
  int i = global_x(), lane = threadIdx.x % 32, key = keys[i];
  float total = g[i];
  for (int step = 1; step < 32; step *= 2) {
    float before = __nvvm_shfl_sync_up_f32(-1, total, step, 0);
    if (__nvvm_shfl_sync_up_i32(-1, key, step, 0) == key && lane >= step) total += before;
  }
  if (__nvvm_shfl_sync_down_i32(-1, key, 1, 31) != key || lane == 31) atomicAdd(&d[key], total);
}
