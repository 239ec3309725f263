// RUN: %clang -x cuda --cuda-device-only -nocudainc -nocudalib --cuda-gpu-arch=sm_90 -w -O1 -gline-tables-only \
// RUN:   -S -emit-llvm %s -o %t.ll
// RUN: %shadowopt %t.ll -o %t.out.ll --report=table 2>&1 | FileCheck %s --implicit-check-not=collide,
#include "Inputs/activity.cuh"

DEVICE float take_seed(float *p) {
  float seed = *p;
  *p = 0;
  return seed;
}

// CHECK-LABEL: kernel neighbours:
KERNEL(neighbours) {
  if (i >= n) return;
  float g = take_seed(x + i);
  // CHECK: warning {{.*}} collide, {{.*}} thread 0 at {{.*}}collisions.cu:[[@LINE+2]] and thread 1 at {{.*}}collisions.cu:[[@LINE+1]]
  out[i] += g;
  out[i + 1] -= g;
}

// CHECK-LABEL: kernel in_a_loop:
// CHECK: collide,
KERNEL(in_a_loop) {
  float g = take_seed(x + i);
  ROLLED(int k = 0; k < n; k++) out[k] += g;
}

// CHECK-LABEL: kernel across_blocks:
// CHECK: collide, {{.*}} thread 0 of block 1
KERNEL(across_blocks) { out[lane()] += take_seed(x + i); }

// None of the others collides.
// CHECK-LABEL: kernel own_pair:
KERNEL(own_pair) {
  float g = take_seed(x + i);
  out[2 * i] += g;
  out[2 * i + 1] += g;
}

KERNEL(one_thread) {
  float g = take_seed(x + i);
  if (i == n) out[0] += g;
}

KERNEL(even_threads) {
  float g = take_seed(x + i);
  if (i % 2 == 0) out[i / 2] += g;
}

KERNEL(either_branch) {
  float g = take_seed(x + i);
  if (n > 5) {
    out[i] += g;
    x[i] = 1;
  } else {
    out[i + 1] -= g;
  }
}

KERNEL(in_turns) {
  float g = take_seed(x + i), *row = out + 2 * (i - lane());
  row[lane()] += g;
  __syncthreads();
  row[lane() + 1] += g;
}

KERNEL(by_data) { out[(int)x[n + i]] += take_seed(x + i); }
