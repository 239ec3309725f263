// Beside the real Clad, whose gradient adds to a shared weight with atomicAdd.
// REQUIRES: clad, cuda-headers

// DEFINE: %{compile} = %clang -std=c++17 --cuda-path=%cuda -Wno-unknown-cuda-version --cuda-device-only \
// DEFINE:   --offload-arch=sm_90 -O3 -S -I%clad/include -fplugin=%clad/lib/clad.so %s
// RUN: %{compile} -o - | FileCheck %s --check-prefix=BEFORE --implicit-check-not=shfl
// RUN: %{compile} -fpass-plugin=%plugin -Rpass=shadowopt -o - 2> %t.remarks | FileCheck %s --check-prefix=AFTER
// RUN: FileCheck %s --check-prefix=REMARK < %t.remarks

// BEFORE: .entry {{.*}}scale_grad
// BEFORE: {{atom|red}}.{{.*}}add.f32
// AFTER: .entry {{.*}}scale_grad
// AFTER: shfl
// REMARK: remark: {{.*}} [-Rpass=shadowopt]

#include "clad/Differentiator/Differentiator.h"

__global__ void scale(float *x, float *w, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = w[0] * x[i];
}

void request() { clad::gradient(scale, "x, w, y"); }
