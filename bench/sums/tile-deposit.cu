// A block deposits its particles in a tile of shared memory, whose cells they reach at random or in runs.
#include "../corpus/prelude.cuh"

KERNEL gradient(const int *cells, const float *g, float *d_grid, int count) {
  __shared__ float tile[288];
  for (int k = threadIdx.x; k < 288; k += blockDim.x) tile[k] = 0;
  __syncthreads();
  for (int k = threadIdx.x; k < count; k += blockDim.x) {
    int cell = cells[k];
    float weight = g[blockIdx.x * count + k];
    for (int corner = 0; corner < 4; corner++)
      atomicAdd(&tile[cell + corner % 2 + corner / 2 * 17], weight * (corner + 1));
  }
  __syncthreads();
  for (int k = threadIdx.x; k < 288; k += blockDim.x) atomicAdd(&d_grid[blockIdx.x * 256 + k], tile[k]);
}
