// Each thread adds to the record that its key selects.
#include "record.cuh"

template <class R> DEVICE void scatter(const int *keys, const R *g, R *d_table, int n) {
  int i = global_x();
  if (i < n) add(d_table[keys[i]], g[i]);
}

KERNEL f32(const int *keys, const F32 *g, F32 *d_table, int n) { scatter(keys, g, d_table, n); }
KERNEL rgb(const int *keys, const Rgb *g, Rgb *d_table, int n) { scatter(keys, g, d_table, n); }
KERNEL f64(const int *keys, const F64 *g, F64 *d_table, int n) { scatter(keys, g, d_table, n); }
