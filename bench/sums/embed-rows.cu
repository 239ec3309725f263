// Rows of a small table are looked up by clamped ids, most of which repeat.
#include "../corpus/prelude.cuh"

DEVICE void embed(const float *table, const int *ids, float *y, long n, int rows) {
  long k = (long)blockIdx.x * blockDim.x + threadIdx.x;
  if (k >= n * 128) return;
  int id = ids[k / 128];
  id = id < 0 ? 0 : id >= rows ? rows - 1 : id;
  y[k] = table[id * 128L + k % 128];
}

KERNEL primal(const float *table, const int *ids, float *y, long n, int rows) { embed(table, ids, y, n, rows); }

KERNEL gradient(const float *table, float *d_table, const int *ids, float *y, float *d_y, long n, int rows) {
  GRADIENT(embed, DUP(table), CONST(ids), DUP(y), CONST(n), CONST(rows));
}
