// Each thread adds to the record that its key selects, once that is clamped to the table's size.
#include "record.cuh"

template <class R> DEVICE void scatter_clamped(const int *keys, const R *g, R *d_table, int n, int size) {
  int i = global_x();
  if (i >= n) return;
  int key = keys[i];
  add(d_table[key < 0 ? 0 : key >= size ? size - 1 : key], g[i]);
}

KERNEL f32(const int *keys, const F32 *g, F32 *d_table, int n, int size) {
  scatter_clamped(keys, g, d_table, n, size);
}
KERNEL rgb(const int *keys, const Rgb *g, Rgb *d_table, int n, int size) {
  scatter_clamped(keys, g, d_table, n, size);
}
KERNEL f64(const int *keys, const F64 *g, F64 *d_table, int n, int size) {
  scatter_clamped(keys, g, d_table, n, size);
}
