// Split mode: two kernels, and a tape in a buffer that the user holds. Flags: none.
#include "../../bench/corpus/prelude.cuh"

extern __device__ int enzyme_allocated, enzyme_tape;
template <class... Args> __device__ void __enzyme_augmentfwd(void *, Args...);
template <class... Args> __device__ void __enzyme_reverse(void *, Args...);
constexpr int TAPE_BYTES = 16;

DEVICE void scale(const float *x, const float *w, float *y, int n) {
  int i = global_x();
  if (i < n) y[i] = w[0] * x[i] * x[i];
}

KERNEL primal(const float *x, const float *w, float *y, int n) { scale(x, w, y, n); }

KERNEL forward(const float *x, float *d_x, const float *w, float *d_w, float *y, float *d_y, int n, char *d_tape) {
  __enzyme_augmentfwd((void *)scale, enzyme_allocated, TAPE_BYTES, enzyme_tape, d_tape + (long)TAPE_BYTES * global_x(),
                      DUP(x), DUP(w), DUP(y), CONST(n));
}

KERNEL gradient(const float *x, float *d_x, const float *w, float *d_w, float *y, float *d_y, int n, char *d_tape) {
  __enzyme_reverse((void *)scale, enzyme_allocated, TAPE_BYTES, enzyme_tape, d_tape + (long)TAPE_BYTES * global_x(),
                   DUP(x), DUP(w), DUP(y), CONST(n));
}
