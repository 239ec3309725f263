// Forward mode: the gradient of sum(x[i % 5] ^ p[i]) in all five x at once, accumulated into one cell.
#include "../corpus/prelude.cuh"

extern "C" __device__ float __nv_powf(float, float) __attribute__((const));

constexpr int PARTIALS = 5;

struct Dual {
  float value, partial[PARTIALS];
};

DEVICE Dual variable(float value, int which) {
  Dual result = {value};
  for (int k = 0; k < PARTIALS; k++) result.partial[k] = k == which;
  return result;
}

DEVICE Dual power(Dual base, float exponent) {
  Dual result = {__nv_powf(base.value, exponent)};
  float slope = exponent * result.value / base.value;
  for (int k = 0; k < PARTIALS; k++) result.partial[k] = slope * base.partial[k];
  return result;
}

DEVICE void atomic_add(Dual *cell, Dual term) {
  atomicAdd(&cell->value, term.value);
  for (int k = 0; k < PARTIALS; k++) atomicAdd(&cell->partial[k], term.partial[k]);
}

KERNEL kernel(const float *x, const float *p, Dual *sum, int n) {
  int i = global_x();
  if (i < n) atomic_add(sum, power(variable(x[i % PARTIALS], i % PARTIALS), p[i]));
}
