// Each thread adds four floats to the record of its key, at system scope.
#include "../corpus/prelude.cuh"

struct alignas(16) Four { float x, y, z, w; };

KERNEL gradient(const int *key, const Four *g, Four *d_table) {
  int i = global_x();
  Four v = g[i];
  asm volatile("red.sys.add.v4.f32 [%0], {%1, %2, %3, %4};"
               :: "l"(&d_table[key[i]]), "f"(v.x), "f"(v.y), "f"(v.z), "f"(v.w) : "memory");
}
