// What defines a name assembles once, but not twice: not on both sides of a guard, in two copies of a loop,
// or in two inlined calls.
// RUN: %{plain} %s -emit-llvm -o %t.ll
// RUN: %shadowopt %t.ll -o %t.ptx --report=table > %t.txt
// RUN: %if ptxas %{ ptxas -c -arch=sm_90 %t.ptx -o %t.cubin %}
// RUN: grep -E 'reg .u32 own_lane' %t.ptx | count 1
// RUN: grep -E 'own_label:' %t.ptx | count 1
// RUN: grep -E 'u32 own_word' %t.ptx | count 1
// RUN: grep -E 'pred own_flag' %t.ptx | count 1
// RUN: grep -E 'u32 in_callee' %t.ptx | count 1
// RUN: grep -E 'u32 in_loop' %t.ptx | count 1
// RUN: %shadowopt %t.ll -o - | grep 'call .*@single' | count 1
// RUN: FileCheck %s --implicit-check-not='note {{ *}}guard' < %t.txt

// Front ends other than clang do not call every `asm` convergent.
// RUN: sed 's/ convergent / /' %t.ll | %shadowopt --emit=ptx | grep -E 'u32 in_loop' | count 1
#include "prelude.cuh"

DEVICE void step(float *d_x, float *d_y) {
  int i = global_x();
  float seed = d_y[i];
  d_y[i] = 0;
  atomicAdd(&d_x[i], seed);
}

// CHECK-LABEL: kernel declares:
// CHECK: one-body
KERNEL declares(float *d_x, float *d_y, unsigned *lane) {
  asm volatile(".reg .u32 own_lane; mov.u32 own_lane, %%laneid; mov.u32 %0, own_lane;"
               : "=r"(lane[global_x()]));
  step(d_x, d_y);
}

// CHECK-LABEL: kernel labels:
// CHECK: one-body
KERNEL labels(float *d_x, float *d_y) {
  asm volatile("bra own_label; /* { */ own_label: // }");
  step(d_x, d_y);
}

// CHECK-LABEL: kernel shares:
// CHECK: one-body
KERNEL shares(float *d_x, float *d_y) {
  asm volatile("{ .shared .u32 own_word; st.shared.u32 [own_word], 1; }");
  step(d_x, d_y);
}

// CHECK-LABEL: kernel opens:
// CHECK: one-body
KERNEL opens(float *d_x, float *d_y) {
  asm volatile("{ .reg .pred own_flag;");
  asm volatile("}");
  step(d_x, d_y);
}

extern "C" __device__ __attribute__((noduplicate, const)) int single(int i);

// CHECK-LABEL: kernel forbids:
// CHECK: one-body
KERNEL forbids(float *d_x, float *d_y, int *out) {
  out[global_x()] = single(global_x());
  step(d_x, d_y);
}

// CHECK-LABEL: kernel loops:
// CHECK: one-body
KERNEL loops(const float *x, float *d_w, int n) {
#pragma unroll 1
  for (int k = 0; k < n; k++) {
    int scale;
    asm(".reg .u32 in_loop; mov.u32 in_loop, %1; mov.u32 %0, in_loop;" : "=r"(scale) : "r"(k));
    atomicAdd(&d_w[k], x[k * n + threadIdx.x] * scale);
  }
}

static __device__ __attribute__((noinline)) void mark(unsigned *to) {
  asm volatile(".reg .u32 in_callee; mov.u32 in_callee, %%laneid; mov.u32 %0, in_callee;" : "=r"(*to));
}

KERNEL calls(float *d_w, unsigned *lanes) {
  mark(lanes + 2 * global_x());
  mark(lanes + 2 * global_x() + 1);
  atomicAdd(d_w, 1);
}

// Braces and %= make a name local.
// CHECK-LABEL: kernel scoped:
// CHECK-NOT: one-body
// CHECK: note {{ *}}guard
KERNEL scoped(float *d_x, float *d_y, unsigned *lane) {
  asm("{ .reg .u32 r; again: mov.u32 r, %%laneid; mov.u32 %0, r; } bra next%=; next%=:"
      : "=r"(lane[global_x()]));
  step(d_x, d_y);
}
