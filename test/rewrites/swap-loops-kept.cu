// Loops that look like accumulations and are not.
// RUN: %clang -x cuda --cuda-device-only -nocudainc -nocudalib --cuda-gpu-arch=sm_90 -w -O2 -S -emit-llvm %s -o %t.ll
// RUN: %shadowopt %t.ll -o %t.out.ll --report=table 2>&1 | FileCheck %s --implicit-check-not='loop as a'
// RUN: not grep atomicrmw %t.out.ll
#include "Inputs/swap.cuh"

// CHECK-LABEL: kernel old_value_used:
// CHECK: result-used {{.*}} the old value is used
KERNEL(old_value_used, float) {
  float last;
  update<u32>(c, [&](float old) { return (last = old) + v; });
  c[8] = last;
}

// CHECK-LABEL: kernel tries_once:
// CHECK: does something other than retry
KERNEL(tries_once, float) {
  float old = *c;
  swap((u32 *)c, AS(u32, old), AS(u32, old + v));
}

// CHECK-LABEL: kernel gives_up:
// CHECK: stays a compare-and-swap
KERNEL(gives_up, float) {
  u32 seen = *(u32 *)c, expected, tries = 0;
  do {
    expected = seen;
    seen = swap((u32 *)c, expected, AS(u32, AS(float, expected) + v));
  } while (seen != expected && ++tries < 1000);
}

// CHECK-LABEL: kernel retries_with_stale_sum:
// CHECK: stays a compare-and-swap
KERNEL(retries_with_stale_sum, float) {
  float sum = *c + v;
  update<u32>(c, [&](float) { return sum; });
}

// CHECK-LABEL: kernel multiplies:
// CHECK: does something other than retry
KERNEL(multiplies, float) {
  update<u32>(c, [&](float old) { return old * v; });
}

// CHECK-LABEL: kernel subtracts_old:
// CHECK: does something other than retry
KERNEL(subtracts_old, float) {
  update<u32>(c, [&](float old) { return v - old; });
}

// CHECK-LABEL: kernel stores_another_value:
// CHECK: does something other than retry
KERNEL(stores_another_value, float) {
  update<u32>(c, [&](float old) { return v > old ? v + 1 : old; });
}

// CHECK-LABEL: kernel crosses_fields:
// CHECK: does something other than retry
KERNEL(crosses_fields, Pair<float>) {
  update<u64>(c, [&](Pair<float> old) { return Pair<float>{old.b + v.a, old.a + v.b}; });
}

// CHECK-LABEL: kernel keeps_larger_dual:
// CHECK: does something other than retry
KERNEL(keeps_larger_dual, Pair<float>) {
  update<u64>(c, [&](Pair<float> old) { return v.a > old.a ? v : old; });
}

// CHECK-LABEL: kernel clears_other_half:
// CHECK: does something other than retry
KERNEL(clears_other_half, Pair<half>) {
  update<u32>(c, [&](Pair<half> old) { return Pair<half>{old.a + v.a, 0}; });
}

// CHECK-LABEL: kernel releases:
// CHECK: ordered {{.*}} orders other accesses
KERNEL(releases, float) {
  float old = *c, wanted;
  do wanted = old + v;
  while (!__atomic_compare_exchange(c, &old, &wanted, false, __ATOMIC_RELEASE, __ATOMIC_RELAXED));
}
