// The weighted mean of each bag of embeddings: a block for a bag, a thread for a dimension.
#include "device-math.cuh"

DEVICE void embedding_bag(const float *__restrict__ table, const long long *__restrict__ tokens,
                          const float *__restrict__ weights, float *pooled, int bag_size) {
  const long long dim = blockDim.x, bag = blockIdx.x;
  float sum = 0;
  for (int t = 0; t < bag_size; t++)
    sum += weights[bag * bag_size + t] * table[tokens[bag * bag_size + t] * dim + threadIdx.x];
  pooled[bag * dim + threadIdx.x] = sum / bag_size;
}

KERNEL primal(const float *__restrict__ table, const long long *__restrict__ tokens,
              const float *__restrict__ weights, float *pooled, int bag_size) {
  embedding_bag(table, tokens, weights, pooled, bag_size);
}

KERNEL gradient(const float *__restrict__ table, float *d_table, const long long *__restrict__ tokens,
                const float *__restrict__ weights, float *d_weights, float *pooled, float *d_pooled,
                int bag_size) {
  GRADIENT(embedding_bag, DUP(table), CONST(tokens), DUP(weights), DUP(pooled), CONST(bag_size));
}
