// The textbook matrix product through tiles in shared memory, for a fixed inner size.
#include "device-math.cuh"

constexpr int TILE = 16, INNER = 48;

DEVICE void product(const float *A, const float *B, float *C, int columns) {
  __shared__ float As[TILE][TILE], Bs[TILE][TILE];
  int tx = threadIdx.x, ty = threadIdx.y;
  int row = blockIdx.y * TILE + ty, col = blockIdx.x * TILE + tx;
  float value = 0;
#pragma unroll
  for (int m = 0; m < INNER / TILE; ++m) {
    As[ty][tx] = A[row * INNER + m * TILE + tx];
    Bs[ty][tx] = B[(m * TILE + ty) * columns + col];
    __syncthreads();
    for (int k = 0; k < TILE; ++k) value += As[ty][k] * Bs[k][tx];
    __syncthreads();
  }
  C[row * columns + col] = value;
}

KERNEL primal(const float *A, const float *B, float *C, int columns) {
  product(A, B, C, columns);
}

KERNEL gradient(const float *A, float *d_A, const float *B, float *d_B, float *C, float *d_C, int columns) {
  GRADIENT(product, DUP(A), DUP(B), DUP(C), CONST(columns));
}
