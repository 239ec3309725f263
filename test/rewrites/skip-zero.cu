// An atomic whose addend the data often make zero is skipped then; a NaN is still added.
// RUN: %clang -x cuda --cuda-device-only -nocudainc -nocudalib --cuda-gpu-arch=sm_90 -w -O1 \
// RUN:   -Xclang -target-feature -Xclang +ptx83 -S -emit-llvm %s -o %t.ll
// RUN: %shadowopt %t.ll -o %t.out.ll --report=table 2>&1 | FileCheck %s --implicit-check-not=skipped
// RUN: %python %S/Inputs/activity_launches.py %t.ll > %t.json
// RUN: %shadowopt check %t.ll --launch %t.json
// RUN: %llc -mcpu=sm_90 -mattr=+ptx83 %t.out.ll -o %t.ptx
// RUN: %if ptxas %{ ptxas -c -arch=sm_90 %t.ptx -o %t.cubin %}
// RUN: FileCheck %s --check-prefix=IR < %t.out.ll
#include "Inputs/activity.cuh"

// CHECK-LABEL: kernel rectified:
// CHECK: skipped whenever its addend is zero
// IR-LABEL: define {{.*}}@rectified(
// IR: [[NEEDED:%.*]] = fcmp une float [[ADDEND:%.*]], 0.0
// IR: br i1 [[NEEDED]]
// IR: atomicrmw fadd {{.*}} [[ADDEND]]
KERNEL(rectified) { add(out + 3 * i, x[i] > 0 ? x[i + 1] : 0); }

// CHECK-LABEL: kernel masked:
// CHECK: skipped whenever its addend is zero
KERNEL(masked) { add(out + 3 * i, (float)(x[i] > 0) * x[i + 1]); }

// CHECK-LABEL: kernel whole_warp:
// CHECK: summed across the warp{{.*}} skipped when all add zero
KERNEL(whole_warp) {
  ROLLED(int k = 0; k < n; k++) {
    add(out + k, (x[i / 32 + k] > 0 ? x[i] : 0) * (float)(x[i + k + 1] < 2));
    __nvvm_membar_gl();
  }
}

// CHECK-LABEL: kernel at_the_edge:
KERNEL(at_the_edge) { add(out + 3 * i, i > n ? x[i] : 0); }

// CHECK-LABEL: kernel one_term_of_two:
KERNEL(one_term_of_two) { add(out + 3 * i, (x[i] > 0 ? x[i + 1] : 0) + x[i + 2]); }
