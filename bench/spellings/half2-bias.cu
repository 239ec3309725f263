// The gradient of a bias in pairs of halves, which are read through the read-only cache.
#include "../corpus/prelude.cuh"

KERNEL gradient(const unsigned *g, unsigned *d_bias, int rows, int pairs) {
  int column = global_x();
  if (column >= pairs) return;
  for (int row = blockIdx.y; row < rows; row += gridDim.y) {
    unsigned pair, old;
    asm("ld.global.nc.b32 %0, [%1];" : "=r"(pair) : "l"(&g[row * pairs + column]));
    asm volatile("{ atom.add.noftz.f16x2 %0,[%1],%2; }" : "=r"(old) : "l"(&d_bias[column]), "r"(pair) : "memory");
  }
}
