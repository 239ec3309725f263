// enzyme_elementwise_read vouches for the global slots of its function, and for nothing else.
// RUN: %kernels %s %t --options always-plain
// Newer Enzyme makes it an attribute.
// RUN: sed -e '/^@llvm.global.annotations/d' \
// RUN:   -e '/^define.*promised/s/ #[0-9]* / "enzyme_elementwise_read" noinline /' %t.ll > %t.attribute.ll
// RUN: %shadowopt %t.attribute.ll --always-plain --report > %t.attribute.txt
// RUN: %shadowopt %t.ll --always-plain --report | diff - %t.attribute.txt
// RUN: sed '/^@llvm.global.annotations/d' %t.ll | %shadowopt --always-plain --report | not grep 'applied *plain'
#include "kernels.cuh"

#define ELEMENTWISE __attribute__((annotate("enzyme_elementwise_read"))) NOINLINE

ELEMENTWISE void promised(float *d, int i) { add(&d[i], 1); }
NOINLINE void ordinary(float *d, int i) { add(&d[i], 1); }

// EXPECT: plain !atomic !guard
// ALWAYS: keys=sorted:256 grid=2 block=100
KERNEL permutation(const int *keys, float *d) { promised(d, keys[flat_id()]); }

// EXPECT: !plain atomic
KERNEL unannotated(const int *keys, float *d) { ordinary(d, keys[flat_id()]); }

// EXPECT: !plain atomic
// ALWAYS: grid=1
KERNEL shared_memory(const int *keys, float *out) {
  __shared__ float tile[8];
  if (in_block() == 0)
    for (float &slot : tile) slot = 0;
  __syncthreads();
  promised(tile, keys[in_block()]);
  __syncthreads();
  out[in_block()] = tile[in_block() % 8];
}
