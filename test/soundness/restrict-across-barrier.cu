// Only the swap loop kept LLVM from lifting the neighbour's value out of the loop.
// RUN: %{compile} && %{check}
// RUN: %shadowopt %t.ll -o - | FileCheck %s
// CHECK: define {{.*}} @k(ptr noalias {{[^,]*}}, ptr {{(noundef|captures)}}
// LAUNCH: {"kernel": "k", "grid": 1, "block": 8, "exact": true, "args": [
// LAUNCH:   {"name": "script", "type": "i32", "values": [1, 1, 0]},
// LAUNCH:   {"name": "field", "type": "f32", "values": [1, 2, 3, 4, 5, 6, 7, 8]},
// LAUNCH:   {"name": "total", "type": "f32", "count": 1, "fill": "zero"}]}
#include "Inputs/prelude.cuh"

KERNEL k(const int *__restrict__ script, float *__restrict__ field, unsigned *__restrict__ total) {
  long i =
      (long)__nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() + __nvvm_read_ptx_sreg_tid_x();
  for (int trip = 0;; trip++) {
    float addend = field[i ^ 1];
    unsigned old = *(volatile unsigned *)total;
    while (!__atomic_compare_exchange_n(total, &old,
                                        __builtin_bit_cast(unsigned, __builtin_bit_cast(float, old) + addend),
                                        false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) {
    }
    __syncthreads();
    field[i] = addend + 1;
    if (!script[trip]) return;
    __syncthreads();
  }
}
