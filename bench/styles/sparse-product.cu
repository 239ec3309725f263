// A CSR matrix times a vector in f64, with a thread for each row.
#include "device-math.cuh"

DEVICE void csr_product(const int *__restrict__ row_start, const int *__restrict__ column,
                        const double *__restrict__ value, const double *__restrict__ x, double *y, int rows) {
  int row = blockDim.x * blockIdx.x + threadIdx.x;
  if (row < rows) {
    double sum = 0;
    for (int at = row_start[row], end = row_start[row + 1]; at < end; at++) sum += value[at] * x[column[at]];
    y[row] = sum;
  }
}

KERNEL primal(const int *__restrict__ row_start, const int *__restrict__ column,
              const double *__restrict__ value, const double *__restrict__ x, double *y, int rows) {
  csr_product(row_start, column, value, x, y, rows);
}

KERNEL gradient(const int *__restrict__ row_start, const int *__restrict__ column,
                const double *__restrict__ value, double *d_value, const double *__restrict__ x, double *d_x,
                double *y, double *d_y, int rows) {
  GRADIENT(csr_product, CONST(row_start), CONST(column), DUP(value), DUP(x), DUP(y), CONST(rows));
}
