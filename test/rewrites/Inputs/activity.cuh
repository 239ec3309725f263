// Kernels of the shape that activity_launches.py launches: x and out have 16 floats for each of 128 threads.
#define DEVICE __attribute__((device)) static inline
#define SHARED __attribute__((shared))
#define ROLLED _Pragma("nounroll") for

DEVICE int lane() { return __nvvm_read_ptx_sreg_tid_x(); }
DEVICE int block_size() { return __nvvm_read_ptx_sreg_ntid_x(); }
DEVICE void add(float *p, float v) { __nvvm_atom_add_gen_f(p, v); }
extern "C" __attribute__((device)) void *malloc(unsigned long), free(void *);

#define KERNEL(name)                                                                                         \
  DEVICE void name##_body(float *x, float *out, int n, int i);                                               \
  extern "C" __attribute__((global)) void name(float *x, float *out, int n) {                                \
    name##_body(x, out, n, __nvvm_read_ptx_sreg_ctaid_x() * block_size() + lane());                          \
  }                                                                                                          \
  __attribute__((always_inline)) DEVICE void name##_body(float *x, float *out, int n, int i)
