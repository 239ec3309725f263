// The inner loop is left for the outer one after the update, and only the inner loop's end leaves both.
#include "../../../bench/corpus/prelude.cuh"
KERNEL k(const int *__restrict__ ends_row, float *__restrict__ d_w, float *__restrict__ mark, int n) {
  int t = 0, row, col;
  for (row = 0;; row++) {
    for (col = 0;; col++) {
      if (ends_row[t] >= 0) atomicAdd(&d_w[col], 1.0f);
      if (ends_row[t++] > 0) break;
      if (t >= n) return;
    }
    mark[global_x()] = row;
  }
}
