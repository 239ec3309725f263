// Every way of writing the loop is recognised at every level, and computes the same, bit for bit.
// DEFINE: %{level} =
// DEFINE: %{test} = %clang -x cuda --cuda-device-only -nocudainc -nocudalib --cuda-gpu-arch=sm_90 -w \
// DEFINE:     -Xclang -target-feature -Xclang +ptx84 %{level} -S -emit-llvm %s -o %t.ll && \
// DEFINE:   %shadowopt %t.ll -o %t.out.ll --report=table 2>&1 | \
// DEFINE:     FileCheck %s --implicit-check-not='stays a compare' --implicit-check-not=unchanged && \
// DEFINE:   %python %S/Inputs/swap_launches.py %t.ll > %t.json && %shadowopt check %t.ll --launch %t.json
// REDEFINE: %{level} = -O1
// RUN: %{test}
// REDEFINE: %{level} = -O2
// RUN: %{test}
// REDEFINE: %{level} = -O3
// RUN: %{test}
// RUN: %shadowopt check %t.ll --launch %t.json --options always-plain
// RUN: %shadowopt check %t.ll --launch %t.json --options concurrent-launches
// RUN: FileCheck %s --check-prefix=IR --implicit-check-not='!shadowopt.compare' < %t.out.ll
// RUN: %llc -mcpu=sm_90 -mattr=+ptx84 %t.out.ll -o %t.ptx
// RUN: %if ptxas %{ ptxas -c -arch=sm_90 %t.ptx -o %t.cubin %}
#include "Inputs/swap.cuh"

// CHECK-LABEL: kernel sum_f64:
// CHECK: loop as a sum
// IR-LABEL: define {{.*}}@sum_f64(
// IR: atomicrmw fadd {{.*}} double
KERNEL(sum_f64, double) {
  update<u64>(c, [&](double old) { return v + old; });
}

// CHECK-LABEL: kernel sum_negated_f32:
// CHECK: loop as a sum
KERNEL(sum_negated_f32, float) {
  update<u32>(c, [&](float old) { return old - v; });
}

// CHECK-LABEL: kernel sum_f16:
// CHECK: loop as a sum
KERNEL(sum_f16, half) {
  update<u16>(c, [&](half old) { return old + v; });
}

// CHECK-LABEL: kernel sum_in_word_f16:
// CHECK: loop as a sum
// IR-LABEL: define {{.*}}@sum_in_word_f16(
// IR: {{atomicrmw fadd .* half|"red[.a-z]*\.add\.noftz\.f16 }}
KERNEL(sum_in_word_f16, half) {
  bool upper = (u64)c & 2;
  update<u32>((u32 *)((char *)c - ((u64)c & 2)), [&](u32 word) {
    u32 sum = AS(u16, (half)((float)AS(half, (u16)(upper ? word >> 16 : word)) + (float)v));
    return upper ? (word & 0xffff) | sum << 16 : (word & 0xffff0000) | sum;
  });
}

// CHECK-LABEL: kernel sum_peeled_f32:
// CHECK: loop as a sum
KERNEL(sum_peeled_f32, float) {
  u32 *p = (u32 *)c, expected = *p, seen = swap(p, expected, AS(u32, AS(float, expected) + v));
  while (seen != expected) {
    expected = seen;
    seen = swap(p, expected, AS(u32, AS(float, expected) + v));
  }
}

// CHECK-LABEL: kernel sum_reloaded_f32:
// CHECK: loop as a sum
KERNEL(sum_reloaded_f32, float) {
  float old;
  do old = *(volatile float *)c;
  while (swap((u32 *)c, AS(u32, old), AS(u32, old + v)) != AS(u32, old));
}

// CHECK-LABEL: kernel sum_pair_f32:
// CHECK: loop as a sum of 2 separate fields
KERNEL(sum_pair_f32, Pair<float>) {
  update<u64>(c, [&](Pair<float> old) { return Pair<float>{old.a + v.a, v.b + old.b}; });
}

// CHECK-LABEL: kernel sum_pair_f64:
// CHECK: loop as a sum of 2 separate fields
KERNEL(sum_pair_f64, Pair<double>) {
  update<u128>(c, [&](Pair<double> old) { return Pair<double>{old.a + v.b, old.b - v.a}; });
}

// CHECK-LABEL: kernel sum_pair_f16:
// CHECK: loop as a sum of 2 separate fields
KERNEL(sum_pair_f16, Pair<half>) {
  update<u32>(c, [&](Pair<half> old) { return Pair<half>{old.a + v.a, old.b + v.b}; });
}

// CHECK-LABEL: kernel sum_second_field_f32:
// CHECK: loop as a sum
KERNEL(sum_second_field_f32, Pair<float>) {
  update<u64>(c, [&](Pair<float> old) { return Pair<float>{old.a, old.b + v.a}; });
}

// A volatile load sees both fields at once, so they must stay equal.
// CHECK-LABEL: kernel sum_watched_f32:
// CHECK: kept whole as another access may see the location half updated
// IR-LABEL: define {{.*}}@sum_watched_f32(
// IR-NOT: atomicrmw
// IR: cmpxchg {{.*}} i64
// IR-NOT: atomicrmw
// IR-LABEL: define {{.*}}@maxnum_f32(
KERNEL(sum_watched_f32, Pair<float>) {
  Pair<float> before = AS(Pair<float>, (u64) * (volatile u64 *)c);
  __nvvm_membar_gl();
  update<u64>(c, [&](Pair<float> old) { return Pair<float>{old.a + v.a, old.b + v.a}; });
  Pair<float> after = AS(Pair<float>, (u64) * (volatile u64 *)(c + (before.a > 1e9F)));
  if (before.a - before.b != after.a - after.b) c[8].a = 99;
}

#define EXTREME(name, T, Word, next)                                                                         \
  KERNEL(name, T) {                                                                                          \
    update<Word>(c, [&](T old) { return next; });                                                            \
  }

// CHECK-COUNT-18: loop as a maximum or minimum
EXTREME(maxnum_f32, float, u32, __builtin_fmaxf(old, v))
EXTREME(minnum_f64, double, u64, __builtin_fmin(v, old))
EXTREME(greater_f32, float, u32, v > old ? v : old)
EXTREME(less_f16, half, u16, v < old ? v : old)
EXTREME(at_least_f64, double, u64, v >= old ? v : old)
EXTREME(at_most_f32, float, u32, old >= v ? v : old)
EXTREME(not_less_f32, float, u32, old > v ? old : v)
EXTREME(not_greater_f16, half, u16, old < v ? old : v)
EXTREME(not_at_least_f64, double, u64, old <= v ? old : v)
EXTREME(above_one_f32, float, u32, old < 1 ? 1 : old)

KERNEL(breaks_f32, float) {
  u32 *p = (u32 *)c, seen = *p, expected;
  do {
    expected = seen;
    if (AS(float, expected) >= v) break;
    seen = swap(p, expected, AS(u32, v));
  } while (seen != expected);
}

KERNEL(breaks_before_maxnum_f32, float) {
  u32 *p = (u32 *)c, seen = *p, expected;
  do {
    expected = seen;
    if (AS(float, expected) >= v) break;
    seen = swap(p, expected, AS(u32, __builtin_fmaxf(v, AS(float, expected))));
  } while (seen != expected);
}

KERNEL(breaks_if_same_f32, float) {
  u32 *p = (u32 *)c, seen = *p, expected;
  do {
    expected = seen;
    u32 wanted = AS(u32, __builtin_fminf(v, AS(float, expected)));
    if (wanted == expected) break;
    seen = swap(p, expected, wanted);
  } while (seen != expected);
}

KERNEL(returns_early_f32, float) {
  if (*(volatile float *)c >= v) return;
  u32 *p = (u32 *)c, seen = *p, expected;
  do {
    expected = seen;
    if (AS(float, expected) >= v) break;
    seen = swap(p, expected, AS(u32, v));
  } while (seen != expected);
}

KERNEL(while_greater_f64, double) {
  u64 *p = (u64 *)c, seen = *(volatile u64 *)p;
  while (v > AS(double, seen)) {
    u64 expected = seen;
    if ((seen = swap(p, expected, AS(u64, v))) == expected) break;
  }
}

KERNEL(until_not_less_f32, float) {
  for (u32 *p = (u32 *)c, seen = *p; v < AS(float, seen);) seen = swap(p, seen, AS(u32, v));
}

KERNEL(weak_f32, float) {
  float old, wanted;
  __atomic_load(c, &old, __ATOMIC_RELAXED);
  do wanted = old < v ? v : old;
  while (!__atomic_compare_exchange(c, &old, &wanted, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED));
}

// The two become atomics that differ only in their metadata, and must not be merged.
KERNEL(either_maximum_f32, float) {
  if (__nvvm_read_ptx_sreg_tid_x() & 1)
    breaks_before_maxnum_f32_once(c, v);
  else
    maxnum_f32_once(c, v);
}
