// Nothing may stand between a musttail call and its return, where the slabs are freed.
// REQUIRES: llvm-19
// RUN: %{compile} && grep musttail %t.ll
// RUN: %shadowopt %t.ll -o /dev/null --report=table | grep 'applied *pool-tape'
#include "Inputs/prelude.cuh"

extern "C" __attribute__((device)) void *malloc(unsigned long);
extern "C" __attribute__((device)) void free(void *);
extern "C" __attribute__((device)) void rest(const float *x, float *d, int trips);

KERNEL first(const float *x, float *d, int trips) {
  float *tape = (float *)malloc(4l * trips), state = 0;
  ROLLED for (long k = 0; k < trips; k++) tape[k] = state = state * state + x[k];
  ROLLED for (long k = 0; k < trips; k++) add(d, tape[k] * tape[trips - 1 - k]);
  free(tape);
  [[clang::musttail]] return rest(x, d, trips);
}
