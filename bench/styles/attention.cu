// Causal attention with a thread for each query and a row of blocks for each head.
#include "device-math.cuh"

template <int DIM>
DEVICE void attend(const float *__restrict__ q, const float *__restrict__ k, const float *__restrict__ v,
                   float *__restrict__ out, int length) {
  const int query = blockIdx.x * blockDim.x + threadIdx.x, head = blockIdx.y;
  if (query >= length) return;
  const int base = head * length * DIM;
  float weighted[DIM] = {}, total = 0;
  for (int key = 0; key <= query; key++) {
    float score = 0;
#pragma unroll
    for (int d = 0; d < DIM; d++) score += q[base + query * DIM + d] * k[base + key * DIM + d];
    const float weight = expf(score / sqrtf(DIM));
    total += weight;
#pragma unroll
    for (int d = 0; d < DIM; d++) weighted[d] += weight * v[base + key * DIM + d];
  }
#pragma unroll
  for (int d = 0; d < DIM; d++) out[base + query * DIM + d] = weighted[d] / total;
}

KERNEL primal(const float *__restrict__ q, const float *__restrict__ k, const float *__restrict__ v,
              float *__restrict__ out, int length) {
  attend<8>(q, k, v, out, length);
}

KERNEL gradient(const float *__restrict__ q, float *d_q, const float *__restrict__ k, float *d_k,
                const float *__restrict__ v, float *d_v, float *__restrict__ out, float *d_out, int length) {
  GRADIENT(attend<8>, DUP(q), DUP(k), DUP(v), DUP(out), CONST(length));
}
