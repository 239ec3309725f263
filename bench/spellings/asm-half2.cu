// CUDA's headers write half and bfloat atomics as inline PTX. All threads add to one pair.
#include "../corpus/prelude.cuh"
DEVICE void add_pair(unsigned *p, unsigned v) {
  unsigned old;
  asm volatile("atom.add.noftz.f16x2 %0, [%1], %2;" : "=r"(old) : "l"(p), "r"(v) : "memory");
}
KERNEL gradient(const unsigned *g, unsigned *d_sum) { add_pair(d_sum, g[global_x()]); }
