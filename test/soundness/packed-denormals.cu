// A packed atomic keeps denormals, also in a function whose own sums flush them. One of floats flushes them.
// RUN: %kernels %s %t --clang=-fgpu-flush-denormals-to-zero
// RUN: %kernels %s %t --clang=-fgpu-flush-denormals-to-zero --options 'no-reassociate;always-plain' --case EXACT
#include "../rewrites/Inputs/spelled.cuh"

// The least denormal in one half, and three times that in the other.
enum : u32 { TINY = 0x00030001 };

// EXPECT: block-sum
// ALWAYS: d_f16=zero
KERNEL summed(u32 *d_f16) { add_pair(d_f16, TINY + threadIdx.x % 2); }

// EXPECT: promote
// ALWAYS: d_f16=zero
KERNEL in_loop(u32 *d_f16, int trips) {
  ROLLED for (int k = 0; k < trips; k++) add_pair(&d_f16[threadIdx.x], TINY + k);
}

// EXPECT: plain
// EXACT-EXPECT: plain
// ALWAYS: d_bf16=zero
KERNEL private_pair(u32 *d_bf16, int trips) {
  ROLLED for (int k = 0; k < trips; k++)
      ATOM("add.noftz.bf16x2", "r", &d_bf16[k * 1024 + global_x()], (u32)TINY);
}

// EXACT-EXPECT: plain
// ALWAYS: d=zero
KERNEL private_floats(Four *d) { add_four(&d[global_x()], {1e-40f, 1, 1e-39f, 2}); }
