// Once an atomic has left its branch, the load that fed it must not be lifted into the other threads.
// RUN: %shadowopt check %S/Inputs/generated-race.ll --launch %S/Inputs/generated-race.json
// RUN: %shadowopt check %S/Inputs/promoted-load.ll --launch %S/Inputs/promoted-load.json
// RUN: %kernels %s %t
#include "kernels.cuh"

// EXPECT: promote
KERNEL first_thread(const float *__restrict__ x, float *__restrict__ d, int trips) {
  __shared__ float own[4];
  ROLLED for (int k = 0; k < trips; k++) {
    if (in_block() == 0) own[k & 3] = own[1] = x[k];
    __syncthreads();
    if (in_block() == 0) add(d, own[1]);
  }
}
