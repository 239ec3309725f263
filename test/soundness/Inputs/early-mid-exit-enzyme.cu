// A solver loop that is left in its middle, in the forward sweep of an Enzyme gradient: the last load is lifted above it.
#include "../../../bench/corpus/prelude.cuh"
DEVICE void relax(float *u, const float *w, float *out, const int *busy) {
  __shared__ int left;
  int i = global_x();
  for (int s = 0;; s++) {
    if (threadIdx.x == 0) left = busy[s];
    __syncthreads();
    if (left == 0) break;
    u[i] += 1;
    __syncthreads();
  }
  out[i] = u[i ^ 1] * w[i];
}
KERNEL k(float *u, const float *w, float *d_w, float *out, float *d_out, const int *busy) {
  GRADIENT(relax, CONST(u), DUP(w), DUP(out), CONST(busy));
}
