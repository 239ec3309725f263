// A templated kernel that takes a functor and its shadow by value: one atomic lands on a byval parameter. Flags: none.
#include "../../bench/corpus/prelude.cuh"

struct ScaledSquare {
  const float *x;
  float *y, a;
  __device__ void operator()(int i) const { y[i] = a * x[i] * x[i]; }
};

template <class Body> DEVICE void apply(const Body &body, int n) {
  int i = global_x();
  if (i < n) body(i);
}

template <class Body> __global__ void for_all_gradient(Body body, Body d_body, int n) {
  GRADIENT(apply<Body>, enzyme_dup, &body, &d_body, CONST(n));
}
template __global__ void for_all_gradient(ScaledSquare, ScaledSquare, int);
