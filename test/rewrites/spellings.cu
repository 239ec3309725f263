// Every spelling of an atomic sum is an accumulation, and keeps its instruction and its scope.
// RUN: %kernels %s %t --switch spellings
// RUN: FileCheck %s < %t.ptx
#include "Inputs/spelled.cuh"

// CHECK-LABEL: .entry one_half(
// CHECK: add.noftz.f16
// EXPECT: spellings block-sum
// LAUNCH: grid=2 block=64 atomics=2
KERNEL one_half(const u16 *x_f16, u16 *d_f16) { ATOM("add.noftz.f16", "h", d_f16, x_f16[flat_id()]); }

// CHECK-LABEL: .entry half_pair(
// CHECK-NOT: atom.
// CHECK: red.global.add.noftz.f16x2
// CHECK-NOT: atom.
// EXPECT: block-sum fold
// LAUNCH: grid=2 block=64 atomics=2
KERNEL half_pair(const u32 *x_f16, u32 *d_f16) { add_pair(d_f16, x_f16[flat_id()]); }

// CHECK-LABEL: .entry bfloat_pairs_by_key(
// CHECK-NOT: atom.
// CHECK: red.global.add.noftz.bf16x2
// CHECK-NOT: atom.
// EXPECT: match
// LAUNCH: grid=1 block=256 keys=sorted:4 atomics=16
KERNEL bfloat_pairs_by_key(const int *keys, const u32 *x_bf16, u32 *d_bf16) {
  ATOM("add.noftz.bf16x2", "r", &d_bf16[keys[flat_id()]], x_bf16[flat_id()]);
}

// CHECK-LABEL: .entry pair_in_loop(
// EXPECT: promote
// LAUNCH: grid=1 block=32 atomics=32
KERNEL pair_in_loop(const float *__restrict__ x, u32 *d_f16, int trips) {
  for (int k = 0; k < trips; k++) add_pair(&d_f16[threadIdx.x], make_pair(x[k * 32 + threadIdx.x], k % 2));
}

// Where the guard fails, the pair is still one instruction.
// CHECK-LABEL: .entry pair_beside_a_guard(
// CHECK-NOT: .cas.
// EXPECT: guard block-sum
// FAILS: grid=1 block=64 e=out
KERNEL pair_beside_a_guard(const u32 *x_f16, u32 *__restrict__ d_f16, float *e, float *out) {
  out[global_x()] = 2;
  add(&e[global_x()], take(&e[global_x() + 4096]));
  add_pair(d_f16, x_f16[flat_id()]);
}

// CHECK-LABEL: .entry eight_halves(
// CHECK: red.global.add.noftz.v4.f16x2
// EXPECT: block-sum
// LAUNCH: grid=2 block=64 atomics=2
KERNEL eight_halves(const u32 *x_f16, u32 *d_f16) {
  const u32 *x = x_f16 + 4 * flat_id();
  asm volatile("red.global.add.noftz.v4.f16x2 [%0+16], {%1, %2, %3, %4};" ::"l"(d_f16), "r"(x[0]), "r"(x[1]),
               "r"(x[2]), "r"(x[3]));
}

// CHECK-LABEL: .entry four_floats(
// CHECK: red.global.add.v4.f32
// EXPECT: block-sum
// LAUNCH: grid=2 block=64 atomics=2
KERNEL four_floats(const Four *x, Four *d) { add_four(d, x[flat_id()]); }

// Nothing gains here, and yet the code generator must not drop the atomic.
// CHECK-LABEL: .entry four_floats_apart(
// CHECK: atom.add.v4.f32
// EXPECT: spellings missed
KERNEL four_floats_apart(Four *d) { add_four(&d[8 * flat_id()], {1, 2, 3, 4}); }

// CUDA 12's atomic_ref reads its pointer as volatile.
// CHECK-LABEL: .entry by_reference(
// EXPECT: block-sum
// LAUNCH: grid=2 block=64 atomics=2
KERNEL by_reference(const double *x_f64, double *d_f64) {
  double *volatile slot = d_f64;
  ATOM("add.relaxed.gpu.f64", "d", slot, x_f64[flat_id()]);
}

// CHECK-LABEL: .entry in_shared_memory(
// EXPECT: spellings block-sum
// LAUNCH: grid=2 block=64 atomics=2
KERNEL in_shared_memory(float *out) {
  __shared__ float total;
  if (!in_block()) total = 0;
  asm volatile("bar.sync 0;" ::: "memory");
  u32 address = (u32)(unsigned long)(__attribute__((address_space(3))) float *)&total;
  asm volatile("red.shared.add.f32 [%0], 0f3F800000;" ::"r"(address) : "memory");
  asm volatile("barrier.sync 0;" ::: "memory");
  out[flat_id()] = total;
}

// CHECK-LABEL: .entry block_scope(
// CHECK: red.cta.global.add.f32
// EXPECT: block-sum
// LAUNCH: grid=2 block=64 atomics=2
KERNEL block_scope(const float *x, float *d) { __nvvm_atom_cta_add_gen_f(&d[flat_block()], x[flat_id()]); }

// Merged with a wider one, it is no longer the block's alone.
// CHECK-LABEL: .entry block_beside_device(
// CHECK-NOT: {{(atom|red)}}.cta
// EXPECT: forward
KERNEL block_beside_device(const float *__restrict__ x, float *d) {
  add(d, 1);
  __nvvm_atom_cta_add_gen_f(d, x[flat_id()]);
}

// CHECK-LABEL: .entry system_scope(
// CHECK-NOT: atom.
// CHECK: red.sys.global.add.f32
// CHECK-NOT: atom.
// EXPECT: block-sum
// LAUNCH: grid=2 block=64 atomics=2
KERNEL system_scope(const float *x, float *d) { __nvvm_atom_sys_add_gen_f(d, x[flat_id()]); }

// The first is private. The second is too, but for other devices.
// CHECK-LABEL: .entry private_but_system_wide(
// CHECK: red.sys.global.add.f64
// EXPECT: plain concurrent atomic
KERNEL private_but_system_wide(double *__restrict__ d_f64, double *__restrict__ e_f64) {
  ATOM("add.relaxed.gpu.f64", "d", &d_f64[global_x()], 1.0);
  ATOM("add.relaxed.sys.f64", "d", &e_f64[global_x()], 1.0);
}

// One atomic may come to carry both.
// CHECK-LABEL: .entry system_beside_device(
// CHECK-NOT: {{[[:space:]](atom|red)\.(global|add)}}
// CHECK: red.sys
// CHECK-NOT: {{[[:space:]](atom|red)\.(global|add)}}
// EXPECT: spellings
KERNEL system_beside_device(const int *keys, float *d) {
  float *record = &d[2 * keys[flat_id()]];
  add(record, 1);
  __nvvm_atom_sys_add_gen_f(record + 1, 2);
  for (int k = 0; k < 2; k++) add(&record[k + 2], 3);
}

// CHECK-LABEL: .entry maximum_by_reference(
// EXPECT: swap-loops
// LAUNCH: grid=2 block=64 atomics=4
KERNEL maximum_by_reference(const float *x, float *d) {
  float v = x[flat_id()];
  u32 seen, expected;
  asm volatile("ld.relaxed.gpu.b32 %0,[%1];" : "=r"(seen) : "l"(d) : "memory");
  do {
    float old = __builtin_bit_cast(float, expected = seen);
    asm volatile("atom.cas.relaxed.gpu.b32 %0,[%1],%2,%3;"
                 : "=r"(seen)
                 : "l"(d), "r"(expected), "r"(__builtin_bit_cast(u32, v > old ? v : old))
                 : "memory");
  } while (seen != expected);
}

// ---- What stays, and says why ----

// CHECK-LABEL: .entry releases(
// CHECK: atom.add.release.gpu.f32
// EXPECT: ordered !block-sum !promote
KERNEL releases(const float *__restrict__ x, float *d, float *e, int trips) {
  ROLLED for (int k = 0; k < trips; k++) {
    add(&e[2 * flat_id()], x[k]);
    ATOM("add.release.gpu.f32", "f", d, 1.0f);
  }
}

// EXPECT: result-used missed
KERNEL result_used(u32 *d_f16, u32 *out_f16) {
  out_f16[flat_id()] = ATOM("add.noftz.f16x2", "r", &d_f16[flat_id()], 0x3c003c00U);
}

// EXPECT: spelling missed !block-sum
KERNEL predicated(const float *x, float *d) {
  asm volatile("{ .reg .pred p; setp.gt.f32 p, %1, 0f00000000; @p red.add.f32 [%0], %1; }" ::"l"(d),
               "f"(x[flat_id()])
               : "memory");
}

// EXPECT: spelling missed !block-sum
KERNEL two_in_one(float *d) {
  asm volatile("red.add.f32 [%0], %1; red.add.f32 [%0+4], %1;" ::"l"(d), "f"(1.0f) : "memory");
}

// EXPECT: spelling missed !block-sum
KERNEL packed_maximum(const u32 *x_f16, u32 *d_f16) {
  asm volatile("red.global.max.noftz.v2.f16x2 [%0], {%1, %1};" ::"l"(d_f16), "r"(x_f16[flat_id()])
               : "memory");
}

// CHECK-LABEL: .entry system_swap(
// CHECK: atom{{.*}}.sys{{.*}}.cas
// EXPECT: spelling missed !swap-loops
KERNEL system_swap(float *d) {
  int seen = *(volatile int *)d, expected;
  do {
    expected = seen;
    seen = __nvvm_atom_sys_cas_gen_i((int *)d, expected,
                                     __builtin_bit_cast(int, __builtin_bit_cast(float, expected) + 1));
  } while (seen != expected);
}
