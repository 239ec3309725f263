// The forward kernel of split mode, with a tape that is declared as bytes.
#include "../corpus/prelude.cuh"

struct Tape { char bytes[16]; };
extern __device__ int enzyme_allocated;
__device__ Tape __enzyme_augmentfwd(void *, int, unsigned long, int, float *, float *, int, float *, float *, int, int);

DEVICE void product(float *x, float *y, int n) {
  int i = global_x();
  y[i] = x[i] * x[i + n] * x[i + 2 * n] * x[i + 3 * n];
}

KERNEL forward(float *x, float *d_x, float *y, float *d_y, Tape *tape, int n) {
  tape[global_x()] = __enzyme_augmentfwd((void *)product, enzyme_allocated, sizeof(Tape), DUP(x), DUP(y), CONST(n));
}
