#include "kernels.h"

#include <cstdio>
#include <cuda_runtime.h>
#include <vector>

#ifndef TITLE
#define TITLE "untitled"
#endif

int main() {
  const int n = 1000;
  std::vector<float> host(3 * n + 1);
  for (int i = 0; i < n; i++) host[i] = 1;
  size_t bytes = host.size() * sizeof(float);
  float *x = nullptr;
  if (cudaMalloc(&x, bytes) != cudaSuccess) return std::puts(TITLE ": no GPU") < 0;
  cudaMemcpy(x, host.data(), bytes, cudaMemcpyDefault);
  forward(x, x + n, n);
  backward(x + n, x + 2 * n, x + 3 * n, n);
  cudaMemcpy(host.data(), x, bytes, cudaMemcpyDefault);
  std::printf(TITLE ": %g %g %g\n", host[2 * n], host[2 * n + 1], host[3 * n]);
  return cudaGetLastError() != cudaSuccess;
}
