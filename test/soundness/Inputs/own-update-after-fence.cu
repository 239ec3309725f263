// After its own update and a fence, a thread must see at least its own addend in the slot.
#include "../../../bench/corpus/prelude.cuh"
KERNEL k(float *d, int *saw_own, const int *key) {
  float *slot = &d[key[global_x()]];
  atomicAdd(slot, 1.0f);
  __nvvm_membar_gl();
  saw_own[global_x()] = *(volatile float *)slot >= 1.0f;
}
