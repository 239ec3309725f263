// CUDA's __half2float is inline PTX without effects. Here it stands in a loop that sums a column.
#include "../corpus/prelude.cuh"
DEVICE float widen(unsigned short bits) {
  float value;
  asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
  return value;
}
KERNEL gradient(const unsigned short *__restrict__ g, float *__restrict__ d_bias, int rows, int width) {
  int column = global_x();
  if (column >= width) return;
#pragma nounroll
  for (int row = blockIdx.y; row < rows; row += gridDim.y) atomicAdd(&d_bias[column], widen(g[row * width + column]));
}
