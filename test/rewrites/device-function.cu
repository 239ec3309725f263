// A function that no kernel of its module calls gets, on request, a warp sum that holds for any arguments.
// Its callers are linked in afterwards.
// DEFINE: %{compile} = %clang -x cuda --cuda-device-only -nocudainc -nocudalib --cuda-gpu-arch=sm_90 -w -O3 \
// DEFINE:   --cuda-feature=+ptx80 -fgpu-rdc -I%corpus -I%S/../Inputs -S -emit-llvm %s
// RUN: %{compile} -DCALLEES -o %t.ll
// RUN: %{compile} -o %t.callers.ll
// RUN: %shadowopt %t.ll -o %t.out.ll --report=table 2>&1 | FileCheck %s --check-prefix=DEFAULT
// RUN: %shadowopt %t.ll -o %t.out.ll --report=table --sum-in-functions 2>&1 | FileCheck %s
// DEFAULT: missed no-kernel {{.*}} sum-in-functions
// DEFAULT-NOT: applied
// RUN: %if ptxas %{ %llc -mcpu=sm_90 -mattr=+ptx80 %t.out.ll -o %t.ptx %}
// RUN: %if ptxas %{ %ptxas -arch=sm_90 -c %t.ptx -o %t.cubin %}
// RUN: llvm-link %t.ll %t.callers.ll -S -o %t.before.ll
// RUN: llvm-link %t.out.ll %t.callers.ll -S -o %t.after.ll
// RUN: %shadowopt check %t.before.ll --against %t.after.ll --launch %S/Inputs/device-function.json | FileCheck %s --check-prefix=RUNS
#include "kernels.cuh"

#define SHARED_BY_FILES extern "C" __device__

#ifdef CALLEES
// CHECK: accumulate: 1 of 1
// CHECK: applied warp-sum
SHARED_BY_FILES void accumulate(float *slot, float addend) { add(slot, addend); }

// CHECK: add_weighted: 1 of 1
SHARED_BY_FILES void add_weighted(double *image, int pixel, double weight) {
  if (weight > 1) add(&image[pixel], 3 * weight);
}
#else
SHARED_BY_FILES void accumulate(float *slot, float addend);
SHARED_BY_FILES void add_weighted(double *image, int pixel, double weight);

// Only the second call has one address, and only the first of the two warps is full.
// RUNS: atomics: 120 before, 89 after
// RUNS: result: exactly the same and race-free
KERNEL gradient(const float *x, float *d, double *e) {
  int i = flat_id();
  accumulate(d + 1 + i, x[i]);
  accumulate(d, x[i]);
  add_weighted(e + i, 1, 2 + i);
}
#endif
