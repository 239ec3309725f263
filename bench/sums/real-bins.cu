// A histogram with linear weights. Nothing bounds the bins, which are few in one launch and millions in
// another.
#include "../corpus/prelude.cuh"

KERNEL gradient(const float *x, float *d_bins, float half_range) {
  float position = (x[global_x()] + 1) * half_range;
  int bin = position;
  atomicAdd(&d_bins[bin], 1 - (position - bin));
  atomicAdd(&d_bins[bin + 1], position - bin);
}
