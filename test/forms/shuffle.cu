// A shuffle in the primal, with the user's own derivative: Enzyme has none for it. Flags: none.
#include "../../bench/corpus/prelude.cuh"

static __device__ __attribute__((noinline)) float partner(float v) { return __nvvm_shfl_sync_bfly_f32(~0u, v, 1, 31); }
struct Forward { void *tape; float value; };
struct Reverse { float d_v; };
static __device__ Forward partner_forward(float v) { return {nullptr, partner(v)}; }
static __device__ Reverse partner_reverse(float, float d_result, void *) { return {partner(d_result)}; }
__device__ void *__enzyme_register_gradient_partner[] = {(void *)partner, (void *)partner_forward, (void *)partner_reverse};

DEVICE void pair_product(const float *x, float *y) {
  int i = global_x();
  float v = x[i] * partner(x[i]);
  if (i % 2 == 0) y[i / 2] = v;
}

KERNEL primal(const float *x, float *y) { pair_product(x, y); }

KERNEL gradient(const float *x, float *d_x, float *y, float *d_y) { GRADIENT(pair_product, DUP(x), DUP(y)); }
