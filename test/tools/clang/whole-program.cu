// A whole CUDA program, compiled for two GPUs and linked, also as relocatable device code.
// REQUIRES: cuda-headers

// RUN: rm -rf %t && mkdir %t && cd %t
// DEFINE: %{compile} = %clang --cuda-path=%cuda -Wno-unknown-cuda-version --offload-arch=sm_80 \
// DEFINE:   --offload-arch=sm_90 -O3 -fpass-plugin=%plugin -fplugin=%plugin \
// DEFINE:   -Xclang -mllvm -Xclang -shadowopt-options=always-plain -Rpass=shadowopt -save-temps=obj %s
// DEFINE: %{libraries} = -L%cuda/lib64 -L%cuda/lib -lcudart_static -ldl -lrt -pthread

// RUN: mkdir plain
// RUN: %{compile} -o plain/program %{libraries} 2>&1 | FileCheck %s
// RUN: grep st.global plain/*sm_80.s
// RUN: grep st.global plain/*sm_90.s

// RUN: mkdir rdc
// RUN: %{compile} -fgpu-rdc --offload-new-driver -DSPLIT -c -o rdc/main.o 2>&1 | FileCheck %s
// RUN: grep st.global rdc/*sm_80.s
// RUN: grep st.global rdc/*sm_90.s
// RUN: %{compile} -fgpu-rdc --offload-new-driver -DSQUARE_ONLY -c -o rdc/square.o
// RUN: sh -c 'PATH=%cuda/bin:$PATH %clang --cuda-path=%cuda --offload-link rdc/main.o rdc/square.o \
// RUN:   -o rdc/program %{libraries}'

// The source has no store, so one in the PTX is the pass's work. Each GPU gets its remarks.
// CHECK-COUNT-2: remark: {{.*}} [-Rpass=shadowopt]

__device__ float square(float x);
#ifndef SPLIT
__device__ float square(float x) { return x * x; }
#endif

#ifndef SQUARE_ONLY
__global__ void square_all(float *x) { atomicExch(&x[threadIdx.x], square(threadIdx.x)); }

__global__ void add(const float *x, float *sums, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&sums[i], x[i]);
}

int main() {
  float *data;
  cudaMalloc(&data, 2048 * sizeof(float));
  square_all<<<1, 1024>>>(data);
  add<<<4, 256>>>(data, data + 1024, 1024);
  return cudaDeviceSynchronize();
}
#endif
