// Each thread scatters a few rows, each as long as a key says, and works between them for `rounds` steps.
#include "../corpus/prelude.cuh"
extern "C" __device__ double __nv_sin(double) __attribute__((const));
extern "C" __device__ double __nv_cos(double) __attribute__((const));
KERNEL gradient(const double *__restrict__ x, const int *__restrict__ lengths, const int *__restrict__ start,
                double *__restrict__ d, int rows, int rounds, int n) {
  int i = global_x();
  if (i >= n) return;
  double phase = x[i];
  for (int row = 0; row < rows; row++) {
#pragma nounroll
    for (int k = 0; k < rounds; k++)
      phase = __nv_sin(phase) + 0.5 * __nv_cos(3 * phase) / (2 + phase * phase) +
              0.1 * __nv_sin(phase / (3 + phase));
    int at = start[row * n + i];
#pragma nounroll
    for (int k = lengths[row * n + i]; k > 0; k--)
      __atomic_fetch_add(&d[at + k], phase / k, __ATOMIC_RELAXED);
  }
}
