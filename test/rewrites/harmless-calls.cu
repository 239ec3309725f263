// Inline PTX and calls that leave a slot alone do not stand in the way of its rewrites. Their look-alikes do.
// RUN: %kernels %s %t
// RUN: FileCheck %s < %t.ptx
#include "Inputs/spelled.cuh"

extern "C" __device__ void __nv_sincosf(float, float *, float *);

// Sums what the body leaves in `v` into the thread's slot, on each trip.
#define IN_LOOP(...)                                                                                         \
  ROLLED for (int k = 0; k < trips; k++) {                                                                   \
    float v = 1;                                                                                             \
    __VA_ARGS__;                                                                                             \
    add(&d[2 * flat_id()], v);                                                                               \
  }

// EXPECT: promote
// LAUNCH: grid=1 block=32 atomics=32
KERNEL conversion(const u32 *__restrict__ x_f16, float *d, int trips){IN_LOOP(v = low_half(x_f16[k]))}

// A uniform key stays uniform.
// EXPECT: block-sum !match
KERNEL computed_key(const float *x, float *d, int n) {
  u32 key;
  asm volatile("and.b32 %0, %1, 3;" : "=r"(key) : "r"(n));
  add(&d[key], x[flat_id()]);
}

// CHECK-LABEL: .entry read_only_cache(
// CHECK: ld.global.nc
// EXPECT: promote spellings
KERNEL read_only_cache(const float *x, float *__restrict__ d, int trips) {
  IN_LOOP(float w; asm("ld.global.nc.f32 %0, [%1+4];" : "=f"(w) : "l"(&x[k])); v = w + __nvvm_ldg_f(&x[k]))
}

// CHECK-LABEL: .entry cache_hints(
// CHECK-DAG: ld.global.cs.f32
// CHECK-DAG: st.global.wt.f32
// CHECK-DAG: prefetch.global.L2
// EXPECT: promote
KERNEL cache_hints(const float *x, float *__restrict__ d, float *out, int trips) {
  IN_LOOP(asm volatile("prefetch.global.L2 [%0];" ::"l"(&x[k + 32]));
          asm volatile("ld.global.cs.f32 %0, [%1];" : "=f"(v) : "l"(&x[k]) : "memory");
          asm volatile("st.global.wt.f32 [%0], %1;" ::"l"(&out[flat_id()]), "f"(v) : "memory"))
}

// EXPECT: !promote
KERNEL hinted_load_of_the_slot(float *d, int trips){
    IN_LOOP(asm volatile("ld.global.cs.f32 %0, [%1];" : "=f"(v) : "l"(&d[2 * flat_id()]) : "memory"))}

// EXPECT: !promote
KERNEL hinted_store_to_the_slot(float *d, int trips){
    IN_LOOP(asm volatile("st.global.cs.f32 [%0], %1;" ::"l"(&d[2 * flat_id()]), "f"(3.0f) : "memory"))}

// The pointer alone is apart from the slot.
// EXPECT: !promote
KERNEL store_at_an_offset(float *d, int trips){
    IN_LOOP(asm volatile("st.global.cs.f32 [%0+-4], %1;" ::"l"(&d[2 * flat_id() + 1]), "f"(3.0f) : "memory"))}

// EXPECT: promote
// ALWAYS: block=64
KERNEL lanes(float *d, int trips) {
  IN_LOOP(u32 lane, below; asm volatile("mov.u32 %0, %%laneid;" : "=r"(lane));
          asm volatile("mov.u32 %0, %%lanemask_lt;" : "=r"(below));
          asm volatile("{shfl.sync.bfly.b32 %0,%0,%1,31,%2;\n}" : "+r"(lane) : "r"(k % 32), "r"(-1));
          v = lane + (below & 1))
}

// Lanes that have left would wait for the block's sum, and these for them.
// EXPECT: warp-sum !block-sum
// ALWAYS: block=64
KERNEL shuffle_after_exit(const float *x, float *d) {
  if (threadIdx.x >= 48) return;
  float v = x[flat_id()];
  asm volatile("shfl.sync.bfly.b32 %0, %0, 1, 31, 0xffffffff;" : "+f"(v));
  add(d, v);
}

// What this_thread_block().sync() comes to.
// EXPECT: block-sum
// LAUNCH: grid=2 block=64 atomics=2
KERNEL group_barrier(const float *x, float *d) {
  __shared__ float tile[1024];
  unsigned long scratch;
  asm("{ .reg .u32 a; .reg .u64 b; mov.u32 a, %%reserved_smem_offset_1; cvt.u64.u32 b, a; cvta.shared.u64 "
      "%0, b; }"
      : "=l"(scratch));
  tile[in_block()] = x[flat_id()];
  __nvvm_barrier_sync(0);
  add(d, tile[block_size() - 1 - in_block()]);
}

// EXPECT: promote
KERNEL counter(float *__restrict__ d, int *count_i32, int trips) {
  IN_LOOP(__nvvm_atom_cta_add_gen_i(&count_i32[flat_block()], 1);
          ATOM("add.relaxed.gpu.u32", "r", &count_i32[999], 1))
}

// EXPECT: promote
KERNEL library(const float *__restrict__ x, float *d, int trips) {
  IN_LOOP(float sine; __nv_sincosf(x[k] - x[k], &sine, &v); v += sine)
}

// EXPECT: !promote
KERNEL library_writes_the_slot(float *d, int trips){IN_LOOP(__nv_sincosf(0, &d[2 * flat_id()], &v))}

// EXPECT: !promote
KERNEL fence(float *d, int trips){IN_LOOP(asm volatile("fence.acq_rel.gpu;" :: : "memory"))}

// EXPECT: !promote
KERNEL compiler_barrier(float *d, int trips){IN_LOOP(asm volatile("" :: : "memory"))}

// EXPECT: !promote
KERNEL acquires(const float *x, float *__restrict__ d, int trips){
    IN_LOOP(asm volatile("ld.acquire.gpu.f32 %0, [%1];" : "=f"(v) : "l"(x) : "memory"))}

// A later piece could still read that carry.
// EXPECT: !promote
KERNEL carry_within(float *d, int trips) {
  IN_LOOP(u32 low, high;
          asm volatile("add.cc.u32 %0, %2, -3; addc.u32 %1, 0, 0;" : "=r"(low), "=r"(high) : "r"(k));
          v = high)
}
