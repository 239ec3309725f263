// What generated kernels need of CUDA, beyond the corpus's prelude.
#include "prelude.cuh"
#include <shadowopt/promises.cuh>

extern "C" __device__ void *malloc(unsigned long);
extern "C" __device__ void free(void *);

#define ROLLED _Pragma("nounroll")
#define OUTLINED static __device__ __attribute__((noinline))
#define INLINED static __device__ __attribute__((always_inline))
#define ELEMENTWISE __attribute__((annotate("enzyme_elementwise_read")))
#define BOUNDS(...) __attribute__((launch_bounds(__VA_ARGS__)))

DEVICE void syncwarp() { __nvvm_bar_warp_sync(-1); }
DEVICE double atomicAdd(double *p, double v) { return __nvvm_atom_add_gen_d(p, v); }
template <class T, class V> DEVICE T relaxedAdd(T *p, V v) {
  return __atomic_fetch_add(p, (T)v, __ATOMIC_RELAXED);
}

// The spellings of cuda::atomic_ref and atomicAdd_system.
DEVICE float spelledAdd(float *p, float v) {
  float old;
  asm("{ .reg .f32 t; mov.f32 t, %1; add.f32 %0, t, 0f80000000; }" : "=f"(v) : "f"(v));
  asm volatile("atom.add.relaxed.gpu.f32 %0,[%1],%2;" : "=f"(old) : "l"(p), "f"(v) : "memory");
  return old;
}
DEVICE double spelledAdd(double *p, double v) {
  double old;
  asm volatile("{ atom.add.f64 %0,[%1],%2; }" : "=d"(old) : "l"(p), "d"(v) : "memory");
  return old;
}
DEVICE float systemAdd(float *p, float v) { return __nvvm_atom_sys_add_gen_f(p, v); }
DEVICE double systemAdd(double *p, double v) { return __nvvm_atom_sys_add_gen_d(p, v); }

DEVICE int atomicCAS(int *p, int old, int v) { return __nvvm_atom_cas_gen_i(p, old, v); }
DEVICE long atomicCAS(long *p, long old, long v) { return __nvvm_atom_cas_gen_l(p, old, v); }
DEVICE int bits_of(float v) { return __builtin_bit_cast(int, v); }
DEVICE long bits_of(double v) { return __builtin_bit_cast(long, v); }

template <class T, class V> DEVICE T swapAdd(T *p, V v) {
  using Bits = decltype(bits_of(*p));
  Bits old = *(volatile Bits *)p, assumed;
  do {
    assumed = old;
    old = atomicCAS((Bits *)p, assumed, bits_of(__builtin_bit_cast(T, assumed) + (T)v));
  } while (old != assumed);
  return __builtin_bit_cast(T, old);
}

template <class T, class V> DEVICE void swapMax(T *p, V v) {
  using Bits = decltype(bits_of(*p));
  for (Bits old = *(volatile Bits *)p; __builtin_bit_cast(T, old) < (T)v;) {
    Bits assumed = old;
    old = atomicCAS((Bits *)p, assumed, bits_of((T)v));
    if (old == assumed) break;
  }
}

template <class T, class V> DEVICE void relaxedMax(T *p, V v) {
  __atomic_fetch_max(p, (T)v, __ATOMIC_RELAXED);
}

// Doubles a tape, as Enzyme does when it cannot know a loop's length.
template <class T> DEVICE T *grow(T *tape, unsigned long count) {
  T *longer = (T *)malloc(2 * count * sizeof(T));
  __builtin_memcpy(longer, tape, count * sizeof(T));
  free(tape);
  return longer;
}
