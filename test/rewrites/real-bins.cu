// The bin of a real is taken for the key of a small table, and a moved column is not.
// RUN: %kernels %s %t --switch table
#include "kernels.cuh"

// The second launch has bins beyond the copy.
// EXPECT: table
// LAUNCH: width=9
// LAUNCH: width=200
KERNEL bins(const float *x, float *d, int width) {
  int bin = (x[flat_id()] + 3) * width;
  add(&d[bin], 1), add(&d[bin + 1], 2);
}

// EXPECT: !table
KERNEL moved_column(const float *x, float *d, int width) {
  int i = global_x(), column = i + x[i];
  if (column >= 0 && column < width) add(&d[column], x[i]);
}
