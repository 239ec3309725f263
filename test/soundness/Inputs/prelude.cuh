// What the kernels of these tests need of CUDA.
#define KERNEL extern "C" __attribute__((global)) void
#define SHARED __attribute__((shared))
#define THREAD __nvvm_read_ptx_sreg_tid_x()
#define INDEX (__nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() + THREAD)
#define ROLLED _Pragma("nounroll")

__attribute__((device)) static inline void add(float *slot, float value) {
  __atomic_fetch_add(slot, value, __ATOMIC_RELAXED);
}
