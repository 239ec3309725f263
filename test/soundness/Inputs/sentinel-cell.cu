// A 64-bit sentinel says that the table is absent, so nothing may read it.
#include "../../../bench/corpus/prelude.cuh"
KERNEL k(const int *offsets, double *d_x, double *d_y, long row) {
  int i = global_x();
  if (row != __LONG_MAX__) __atomic_fetch_add(&d_x[offsets[row] + i], d_y[i], __ATOMIC_RELAXED);
  d_y[i] = 0;
}
