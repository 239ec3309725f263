// Each thread adds a pair of halves to the slot of its key. Random keys leave nothing to combine.
#include "../corpus/prelude.cuh"

KERNEL gradient(const int *key, const unsigned *g, unsigned *d_table) {
  int i = global_x();
  unsigned old;
  asm volatile("{ atom.add.noftz.f16x2 %0,[%1],%2; }" : "=r"(old) : "l"(&d_table[key[i]]), "r"(g[i]) : "memory");
}
