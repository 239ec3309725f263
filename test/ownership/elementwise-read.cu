// enzyme_elementwise_read vouches for Enzyme's updates of global shadows, and for nothing else.
// RUN: %kernels %s %t --options always-plain
// RUN: %shadowopt check %S/../soundness/Inputs/elementwise-own-atomic.ll \
// RUN:   --launch %S/../soundness/Inputs/elementwise-own-atomic.json
// Newer Enzyme makes it an attribute.
// RUN: sed -e '/^@llvm.global.annotations/d' \
// RUN:   -e '/^define.*@\(promised\|with_loss\|relaxed\)(/s/ #[0-9]* / "enzyme_elementwise_read" noinline /' \
// RUN:   %t.ll > %t.attribute.ll
// RUN: %shadowopt %t.attribute.ll --always-plain --report=table > %t.attribute.txt
// RUN: %shadowopt %t.ll --always-plain --report=table | diff - %t.attribute.txt
// RUN: sed '/^@llvm.global.annotations/d' %t.ll | %shadowopt --always-plain --report=table | not grep 'applied *plain'
#include "kernels.cuh"

// Primals, and gradients named as Enzyme names them.
#define FUNCTION extern "C" __device__ __attribute__((noinline))
#define ELEMENTWISE FUNCTION __attribute__((annotate("enzyme_elementwise_read")))

ELEMENTWISE float promised(const float *x, int i) { return x[i]; }
FUNCTION void diffepromised(float *d, int i) { add(&d[i], 1); }

FUNCTION float ordinary(const float *x, int i) { return x[i]; }
FUNCTION void diffeordinary(float *d, int i) { add(&d[i], 1); }

ELEMENTWISE void with_loss(float *loss) { __atomic_fetch_add(loss, 1, __ATOMIC_SEQ_CST); }
FUNCTION void diffewith_loss(float *loss, float *d, int i) {
  __atomic_fetch_add(loss, 1, __ATOMIC_SEQ_CST);
  add(&d[i], 1);
}

ELEMENTWISE void relaxed(float *loss) { add(loss, 1); }
FUNCTION void differelaxed(float *loss) { add(loss, 1); }

// EXPECT: plain !atomic !guard
// ALWAYS: keys=sorted:256 grid=2 block=100
KERNEL permutation(const int *keys, float *d) { diffepromised(d, keys[flat_id()]); }

// EXPECT: !plain atomic
KERNEL unannotated(const int *keys, float *d) { diffeordinary(d, keys[flat_id()]); }

// EXPECT: plain block-sum atomic
// ALWAYS: keys=sorted:256 grid=2 block=100
KERNEL own_loss(const int *keys, float *__restrict__ loss, float *d) {
  diffewith_loss(loss, d, keys[flat_id()]);
}

// Nothing tells this atomic from one of Enzyme's.
// EXPECT: !plain atomic
KERNEL own_relaxed_loss(float *loss) { differelaxed(&loss[flat_id() & 1]); }

// EXPECT: !plain atomic
KERNEL primal(float *loss) { relaxed(&loss[flat_id() & 1]); }

// The promise says nothing of the kernel's other updates of the shadow.
// EXPECT: !plain atomic
// ALWAYS: keys=sorted:256 grid=2 block=100
KERNEL beside_another(const int *keys, float *d) {
  diffepromised(d, keys[flat_id()]);
  add(d, 1);
}

// EXPECT: !plain atomic
// ALWAYS: grid=1
KERNEL shared_memory(const int *keys, float *out) {
  __shared__ float tile[8];
  if (in_block() == 0)
    for (float &slot : tile) slot = 0;
  __syncthreads();
  diffepromised(tile, keys[in_block()]);
  __syncthreads();
  out[in_block()] = tile[in_block() % 8];
}
