// Split mode where the index is loaded in the forward kernel and read back from the tape. Flags: none.
#include "../../bench/corpus/prelude.cuh"

extern __device__ int enzyme_allocated, enzyme_tape;
template <class... Args> __device__ void __enzyme_augmentfwd(void *, Args...);
template <class... Args> __device__ void __enzyme_reverse(void *, Args...);
constexpr int TAPE_BYTES = 16;

DEVICE void window(const float *x, const int *first, float *y, int n) {
  int i = first[0] + global_x();
  if (i < n) y[i] = x[i] * x[i];
}

KERNEL primal(const float *x, const int *first, float *y, int n) { window(x, first, y, n); }

KERNEL forward(const float *x, float *d_x, const int *first, float *y, float *d_y, int n, char *tape) {
  __enzyme_augmentfwd((void *)window, enzyme_allocated, TAPE_BYTES, enzyme_tape, tape + (long)TAPE_BYTES * global_x(),
                      DUP(x), CONST(first), DUP(y), CONST(n));
}

KERNEL gradient(const float *x, float *d_x, const int *first, float *y, float *d_y, int n, char *tape) {
  __enzyme_reverse((void *)window, enzyme_allocated, TAPE_BYTES, enzyme_tape, tape + (long)TAPE_BYTES * global_x(),
                   DUP(x), CONST(first), DUP(y), CONST(n));
}
