// Slots that look private and are not. Each keeps its atomic or fails the guard.
// RUN: %kernels %s %t --options always-plain
#include "kernels.cuh"

// PASSES: grid=1 atomics=0
// FAILS: grid=2
KERNEL thread_alone(float *d) { add(&d[threadIdx.x], 1); }

// LAUNCH: grid=3 block=8
// LAUNCH: grid=3 block=8,2
KERNEL mixed_axes(float *d) { add(&d[blockIdx.x * blockDim.y + threadIdx.x], 1); }

// LAUNCH: grid=2,2 block=8,4
KERNEL sum_of_axes(float *d) { add(&d[global_x() + global_y()], 1); }

// LAUNCH: grid=3 block=33
KERNEL assumed_block_size(float *d) { add(&d[blockIdx.x * 32 + threadIdx.x], 1); }

// EXPECT: !plain
KERNEL next_slot(float *d) {
  add(&d[global_x()], 1);
  add(&d[global_x() + 1], 2);
}

// The first and the last field collide.
// EXPECT: atomic
KERNEL record_too_long(float *d) {
  for (int k = 0; k < 4; k++) add(&d[3 * global_x() + k], 1);
}

// The float lies in the next thread's double. Only zeros add up the same in both types.
// EXPECT: !plain
// ALWAYS: x=zero d=zero
KERNEL two_widths(const float *x, float *d) {
  add(&d[2 * global_x() + 3], x[0]);
  add((double *)d + global_x(), x[1]);
}

// PASSES: e=d+120 atomics=0
// FAILS: e=d+119
// FAILS: e=d+1
// LAUNCH: e=d
KERNEL two_shadows(float *d, float *e) {
  add(&d[global_x()], 1);
  add(&e[global_x()], 2);
}

// LAUNCH: atomics=0
// LAUNCH: e=d
KERNEL seed_is_target(float *d, float *e) {
  int i = global_x();
  add(&d[i], 1);
  add(&d[i], 2 * take(&e[i]));
}

// PASSES: pitch=1 atomics=0
// FAILS: pitch=0
KERNEL run_time_stride(float *d, int pitch) { add(&d[global_x() * pitch], 1); }

// LAUNCH: grid=1 block=257
KERNEL truncated(float *d) { add(&d[(unsigned char)global_x()], 1); }

// Threads 0 and 2 meet when the product wraps.
// PASSES: pitch=3 atomics=0
// FAILS: pitch=-2147483648
KERNEL wraps(float *d, unsigned pitch) {
  unsigned i = (unsigned)global_x() * pitch;
  if (i < 1000) add(&d[i], 1);
}

// LAUNCH: n=119
KERNEL remainder(float *d, int n) { add(&d[global_x() % n], 1); }

// EXPECT: !plain
KERNEL halved(float *d) { add(&d[global_x() >> 1], 1); }

// EXPECT: !plain
KERNEL gathered(const int *keys, float *d) { add(&d[keys[global_x()]], 1); }

// EXPECT: !plain unknown-call
KERNEL assembly(float *d, float *e) {
  add(&d[global_x()], 1);
  asm volatile("{ .reg .f32 v; mov.f32 v, %1; red.add.f32 [%0], v; }" ::"l"(e), "f"(1.0f) : "memory");
}

// EXPECT: !plain result-used
KERNEL result_used(float *d, float *out) { out[flat_id()] = add(&d[flat_id()], 1); }

// EXPECT: !plain ordered
KERNEL is_volatile(volatile float *d) { __atomic_fetch_add(&d[global_x()], 1.0f, __ATOMIC_RELAXED); }

// An integer atomic of another thread on the same bytes.
// EXPECT: !plain
// ALWAYS: n=-1
KERNEL other_atomic(float *d, int n) {
  add(&d[global_x()], 1);
  __nvvm_atom_and_gen_i((int *)&d[global_x() + 1], n);
}
