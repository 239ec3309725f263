// An addend that is zero on every path goes, and one that only looks so stays.
// RUN: %clang -x cuda --cuda-device-only -nocudainc -nocudalib --cuda-gpu-arch=sm_90 -w -O1 \
// RUN:   -Xclang -target-feature -Xclang +ptx83 -S -emit-llvm %s -o %t.ll
// RUN: %shadowopt %t.ll -o %t.out.ll --report=table 2>&1 | FileCheck %s --implicit-check-not='adds zero'
// RUN: %python %S/Inputs/activity_launches.py %t.ll > %t.json
// RUN: %shadowopt check %t.ll --launch %t.json
// RUN: %llc -mcpu=sm_90 -mattr=+ptx83 %t.out.ll -o %t.ptx
// RUN: %if ptxas %{ ptxas -c -arch=sm_90 %t.ptx -o %t.cubin %}
// RUN: FileCheck %s --check-prefix=IR < %t.out.ll
// RUN: %shadowopt %t.ll -o %t.out.ll --options no-reassociate --report=table 2>&1 | not grep 'adds zero'
#include "Inputs/activity.cuh"

// The loop that feeds it goes too.
// CHECK-LABEL: kernel around_loop:
// CHECK: dropped, since it adds zero
// IR-LABEL: define {{.*}}@around_loop(
// IR-NOT: {{load|phi|atomicrmw}}
// IR: ret void
KERNEL(around_loop) {
  float a = 0, b = -0.0F;
  ROLLED(int k = 0; k < n; k++) {
    float next = x[i + k] > 0 ? a - b : a * b;
    a = b;
    b = next;
  }
  add(out + i, a);
}

// CHECK-LABEL: kernel varied_on_a_later_trip:
KERNEL(varied_on_a_later_trip) {
  float a = 0, b = 0;
  ROLLED(int k = 0; k < n; k++) {
    a = b;
    b += x[i + k];
  }
  add(out + i, a);
}

// CHECK-LABEL: kernel times_anything:
// CHECK: may-be-nan {{.*}} -ffinite-math-only
KERNEL(times_anything) { add(out + i, x[i] * 0.0F); }

// CHECK-LABEL: kernel times_finite:
// CHECK: dropped, since it adds zero
KERNEL(times_finite) { add(out + i, (float)(n - i) * 0.0F); }

// CHECK-LABEL: kernel over_anything:
KERNEL(over_anything) { add(out + i, 0.0F / x[i]); }

struct Pair {
  float varied, idle;
};

// CHECK-LABEL: kernel idle_field:
// CHECK: arg1 {{.*}} dropped, since it adds zero
KERNEL(idle_field) {
  Pair pairs[8] = {};
  ROLLED(int k = 0; k < n; k++) pairs[(i + k) & 7].varied += x[i + k];
  add(out + 2 * i, pairs[n & 7].idle);
  add(out + 2 * i + 1, pairs[(n + 1) & 7].varied);
}

// CHECK-LABEL: kernel cleared_again:
// CHECK: arg1 {{.*}} dropped, since it adds zero
KERNEL(cleared_again) {
  float row[8] = {};
  row[i & 7] = x[i];
  add(out + 2 * i, row[n & 7]);
  __builtin_memset(row, 0, sizeof row);
  row[(i + 1) & 7] = -0.0F;
  add(out + 2 * i + 1, row[(n + 1) & 7]);
}

// CHECK-LABEL: kernel cleared_on_one_path:
KERNEL(cleared_on_one_path) {
  float row[8] = {};
  row[i & 7] = x[i];
  if (i & 8) __builtin_memset(row, 0, sizeof row);
  add(out + i, row[n & 7]);
}

// CHECK-LABEL: kernel idle_tile:
// CHECK: arg1 {{.*}} dropped, since it adds zero
KERNEL(idle_tile) {
  static SHARED float tile[64];
  tile[lane()] = 0;
  __syncthreads();
  add(out + 2 * i, tile[lane() / 2]);
  __syncthreads();
  tile[lane()] = x[i];
  __syncthreads();
  add(out + 2 * i + 1, tile[lane() / 3]);
}

// Each thread's own store is the last on its path, but another thread's comes later.
// CHECK-LABEL: kernel tile_of_another_thread:
KERNEL(tile_of_another_thread) {
  static SHARED float cell;
  if (lane() == 0) cell = 0;
  __syncthreads();
  if (lane() == 1) cell = x[i];
  __syncthreads();
  add(out + i, cell);
}

// CHECK-LABEL: kernel plain_update:
// CHECK: dropped, since it adds zero
KERNEL(plain_update) {
  out[2 * i] += (float)n * 0.0F;
  add(out + 2 * i + 1, x[i]);
}
