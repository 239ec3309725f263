// Beside the real Clad, whose gradient adds to a shared weight with atomicAdd.
// REQUIRES: clad, cuda-headers, ptxas

// DEFINE: %{compile} = %clang -std=c++17 --cuda-path=%cuda -Wno-unknown-cuda-version --cuda-device-only \
// DEFINE:   --offload-arch=sm_90 -O3 -S -I%clad/include -fplugin=%clad/lib/clad.so %s
// RUN: %{compile} -o %t.alone.ptx
// RUN: FileCheck %s < %t.alone.ptx
// RUN: %{compile} -fpass-plugin=%plugin -Rpass=shadowopt -o %t.ptx 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: not diff %t.alone.ptx %t.ptx > /dev/null
// RUN: ptxas -arch=sm_90 %t.ptx -o /dev/null

// CHECK: .entry {{.*}}scale_grad
// CHECK: {{atom|red}}.{{.*}}add.f32
// REMARK: remark: {{.*}} [-Rpass=shadowopt]

#include "clad/Differentiator/Differentiator.h"

__global__ void scale(float *x, float *w, float *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = w[0] * x[i];
}

void request() { clad::gradient(scale, "x, w, y"); }
