// The kernels that measure. Comparing on the GPU spares copying gigabytes for each variant.
// test/bench/helpers.test makes helpers.ptx from this file, so that building ShadowOpt needs no clang.
#include "../../bench/corpus/prelude.cuh"
#include "helpers.h"

using Count = unsigned long long;
using Words = unsigned __attribute__((ext_vector_type(4)));

#define EACH_INDEX(i, count) for (Count i = global_x(); i < count; i += gridDim.x * blockDim.x)

DEVICE double element(const void *buffer, ElementKind kind, Count i) {
  switch (kind) {
  case ELEMENT_F16: return ((const _Float16 *)buffer)[i];
  case ELEMENT_BF16: return __builtin_bit_cast(float, (unsigned)((const unsigned short *)buffer)[i] << 16);
  case ELEMENT_F32: return ((const float *)buffer)[i];
  case ELEMENT_F64: return ((const double *)buffer)[i];
  default: return ((const unsigned char *)buffer)[i];
  }
}

KERNEL measure_magnitude(const void *expected, ElementKind kind, Count count, Comparison *result) {
  double sum = 0;
  EACH_INDEX(i, count) {
    double value = element(expected, kind, i);
    if (__builtin_isfinite(value)) sum += __builtin_fabs(value);
  }
  if (sum != 0) __nvvm_atom_add_gen_d(&result->magnitude, sum / count);
}

KERNEL compare(const void *expected, const void *found, ElementKind kind, Count count, double tolerance,
               Comparison *result) {
  double worst = 0, magnitude = result->magnitude;
  Count wrong = 0, first_wrong = 0;
  EACH_INDEX(i, count) {
    double want = element(expected, kind, i), got = element(found, kind, i);
    if (want == got || (want != want && got != got)) continue;
    double error = __builtin_fabs(got - want) / (__builtin_fabs(want) + magnitude);
    if (error != error) error = __builtin_inf();
    if (error > worst) worst = error;
    if (error > tolerance && !wrong++) first_wrong = i;
  }
  // Doubles that are not negative are ordered as their bits are.
  if (worst > 0) __nvvm_atom_max_gen_ull((Count *)&result->worst, __builtin_bit_cast(Count, worst));
  if (!wrong) return;
  __nvvm_atom_add_gen_ll((long long *)&result->wrong, wrong);
  __nvvm_atom_min_gen_ull(&result->first_wrong, first_wrong);
}

// Brings memory into L2, in place of what was there.
KERNEL read_all(const volatile Words *memory, Count count) {
  EACH_INDEX(i, count) [[maybe_unused]] Words words = memory[i];
}

// Keeps the GPU busy while the host queues a launch and its events, so that the host's pace is not timed.
KERNEL spin(long long cycles) {
  long long start = __nvvm_read_ptx_sreg_clock64();
  while (__nvvm_read_ptx_sreg_clock64() - start < cycles) {
  }
}

extern "C" __device__ void *malloc(decltype(sizeof 0));
extern "C" __device__ void free(void *);

// CUDA does not say how much of its heap is free. So one thread takes it all, in a chain, and gives it back.
KERNEL count_free_heap(Count *bytes) {
  if (global_x()) return;
  void *last = nullptr;
  // Large pieces first: each malloc is slower than the last, and thousands take over ten seconds.
  for (Count size = HEAP_PIECE_BYTES << 8; size >= HEAP_PIECE_BYTES; size /= 4)
    for (void *piece; (piece = malloc(size)); last = piece) {
      *(void **)piece = last;
      *bytes += size;
    }
  while (void *piece = last) {
    last = *(void **)piece;
    free(piece);
  }
}
