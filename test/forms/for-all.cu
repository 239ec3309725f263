// A generic for_all kernel over a lambda, differentiated through a shadow closure. Flags: none.
#include "../../bench/corpus/prelude.cuh"

template <class Body> DEVICE void for_all(const Body &body, int n) {
  for (int i = global_x(); i < n; i += gridDim.x * blockDim.x) body(i);
}

DEVICE auto scaled_square(const float *x, float *y, float a) {
  return [=](int i) { y[i] = a * x[i] * x[i]; };
}

KERNEL primal(const float *x, float *y, float a, int n) { for_all(scaled_square(x, y, a), n); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y, float a, int n) {
  auto body = scaled_square(x, y, a), d_body = scaled_square(d_x, d_y, 0);
  GRADIENT(for_all<decltype(body)>, enzyme_dup, (void *)&body, (void *)&d_body, CONST(n));
}
