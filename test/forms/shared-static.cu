// A tile in static shared memory, whose shadow Enzyme makes. Flags: none.
#include "../../bench/corpus/prelude.cuh"

DEVICE void mirror(const float *x, float *y) {
  __shared__ float tile[256];
  int i = global_x(), t = threadIdx.x;
  tile[t] = x[i];
  __syncthreads();
  y[i] = tile[t] * tile[255 - t];
}

KERNEL primal(const float *x, float *y) { mirror(x, y); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y) { GRADIENT(mirror, DUP(x), DUP(y)); }
