// RUN: split-file %s %t
// RUN: %clang -x cuda --cuda-device-only -nocudainc -nocudalib --cuda-gpu-arch=sm_90 -w -O1 -I%S -I%source/include \
// RUN:   -fno-discard-value-names -Xclang -target-feature -Xclang +ptx83 -S -emit-llvm %t/in.cu -o %t/in.ll
// RUN: %shadowopt %t/in.ll -o %t/out.ll --report=text 2>&1 | FileCheck %s --implicit-check-not='not wanted'
// RUN: %shadowopt check %t/in.ll --launch %t/apart.json | FileCheck %s --check-prefix=APART
// RUN: %shadowopt check %t/in.ll --launch %t/in-place.json | FileCheck %s --check-prefix=IN-PLACE
// RUN: %shadowopt %t/in.ll -o %t/unguarded.ll --options no-guard --report=text 2>&1 | not grep 'not wanted'
// RUN: %llc -mcpu=sm_90 -mattr=+ptx83 %t/out.ll -o %t/out.ptx

// CHECK-LABEL: kernel output:
// CHECK: y {{.*}} dropped, since its buffer is not wanted
// CHECK-LABEL: kernel shadow:
// CHECK: y {{.*}} dropped, since its buffer is not wanted
// CHECK-NEXT: if
// CHECK-LABEL: kernel scratch:
// CHECK-DAG: still-needed {{.*}} the kernel itself reads it
// CHECK-DAG: dropped, since its buffer is not wanted
// CHECK-LABEL: kernel scattered:
// CHECK: still-needed {{.*}} it may overlap out
// APART: guard: passed
// IN-PLACE: guard: failed

//--- in.cu
#include "Inputs/activity.cuh"
#include "shadowopt/promises.cuh"

#define UNWANTED(name, ...)                                                                                  \
  extern "C" __attribute__((global)) void name(float *x, float *y, float *out) {                             \
    shadowopt::unwanted(y);                                                                                  \
    int i = lane();                                                                                          \
    __VA_ARGS__                                                                                              \
  }

UNWANTED(output, y[i] = 3 * x[i]; add(out + i, x[i]);)
UNWANTED(shadow, add(y + i / 2, x[i]); add(out + i, x[i]);)
UNWANTED(scratch, y[i] = 3 * x[i]; __syncthreads(); out[i] = y[i / 2]; __syncthreads(); y[i] = 7;)
UNWANTED(scattered, add(y + (long)(x[i] * x[i]), 1); add(out + i, 1);)

//--- apart.json
{"exact": true, "grid": 1, "block": 70,
 "args": [{"name": "x", "type": "f32", "count": 70, "fill": "whole"},
          {"name": "y", "type": "f32", "count": 70, "fill": "whole"},
          {"name": "out", "type": "f32", "count": 70, "fill": "whole"}],
 "launches": [{"kernel": "output"}, {"kernel": "shadow"}, {"kernel": "scratch"}, {"kernel": "scattered"}]}

//--- in-place.json
{"exact": true, "kernel": "output", "grid": 1, "block": 70,
 "args": [{"name": "x", "type": "f32", "count": 70, "fill": "whole"}, {"name": "y", "alias": "x"},
          {"name": "out", "type": "f32", "count": 70, "fill": "whole"}]}
