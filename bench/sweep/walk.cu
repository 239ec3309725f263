// A block walks a list of keys. In each trip, another `lanes` lanes of each warp add to the key's record.
#include "record.cuh"

template <class R> DEVICE void walk(const int *keys, const R *g, R *d_table, int trips, int lanes) {
  R own = g[global_x()];
  for (int j = 0; j < trips; j++)
    if ((threadIdx.x + j) % 32 < lanes) add(d_table[keys[blockIdx.x * trips + j]], own, j + 1);
}

KERNEL f32(const int *keys, const F32 *g, F32 *d_table, int trips, int lanes) {
  walk(keys, g, d_table, trips, lanes);
}
KERNEL rgb(const int *keys, const Rgb *g, Rgb *d_table, int trips, int lanes) {
  walk(keys, g, d_table, trips, lanes);
}
KERNEL f64(const int *keys, const F64 *g, F64 *d_table, int trips, int lanes) {
  walk(keys, g, d_table, trips, lanes);
}
