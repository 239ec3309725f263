// Fits y = w * x by gradient descent on the GPU.
#include "gradient.cuh"

#include <cstdio>
#include <cstdlib>

static void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

static float *zeros(int count) {
  float *data = nullptr;
  check(cudaMallocManaged(&data, count * sizeof(float)));
  for (int i = 0; i < count; i++) data[i] = 0;
  return data;
}

int main() {
  const int n = 1 << 20, block = 256;
  float *x = zeros(n), *d_x = zeros(n), *y = zeros(n), *d_w = zeros(1), w = 0;
  for (int i = 0; i < n; i++) {
    x[i] = float(i) / n;
    y[i] = 3 * x[i];
  }
  for (int step = 0; step < 20; step++) {
    *d_w = 0;
    gradient<<<n / block, block>>>(x, d_x, y, w, d_w, n);
    check(cudaGetLastError());
    check(cudaDeviceSynchronize());
    w -= *d_w / n;
  }
  std::printf("w = %.4f\n", w);
}
