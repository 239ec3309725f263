// Kernels that give `trips` values a thread to one of `cells` cells; see swap_launches.py.
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using u128 = unsigned __int128;
using half = _Float16;

#define DEVICE __attribute__((device)) static inline
#define AS __builtin_bit_cast

template <class Word> DEVICE Word swap(Word *p, Word expected, Word wanted) {
  return __sync_val_compare_and_swap(p, expected, wanted);
}

template <class Word, class T, class F> DEVICE void update(T *cell, F next) {
  Word *p = (Word *)cell, seen = *p, expected;
  do {
    expected = seen;
    seen = swap(p, expected, AS(Word, (T)next(AS(T, expected))));
  } while (seen != expected);
}

template <class T> struct alignas(2 * sizeof(T)) Pair {
  T a, b;
};

// The block that follows updates *c with v.
#define KERNEL(name, T)                                                                                      \
  DEVICE void name##_once(T *c, T v);                                                                        \
  extern "C" __attribute__((global)) void name(T *all, const T *x, int cells, int trips) {                   \
    int i = __nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() + __nvvm_read_ptx_sreg_tid_x();   \
    _Pragma("nounroll") for (int trip = 0; trip < trips; trip++)                                             \
        name##_once(all + i % cells, x[i * trips + trip]);                                                   \
  }                                                                                                          \
  DEVICE void name##_once(T *c, T v)
