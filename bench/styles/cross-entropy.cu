// The cross-entropy of each row of logits, with a thread for each row.
#include "device-math.cuh"

DEVICE void cross_entropy(const float *__restrict__ logits, const int *__restrict__ labels,
                          float *__restrict__ loss, size_t rows, int classes) {
  size_t row = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
  if (row >= rows) return;
  const float *own = logits + row * classes;
  float total = 0;
  for (int c = 0; c < classes; c++) total += expf(own[c]);
  loss[row] = logf(total) - own[labels[row]];
}

KERNEL primal(const float *__restrict__ logits, const int *__restrict__ labels, float *__restrict__ loss,
              size_t rows, int classes) {
  cross_entropy(logits, labels, loss, rows, classes);
}

KERNEL gradient(const float *__restrict__ logits, float *d_logits, const int *__restrict__ labels,
                float *__restrict__ loss, float *d_loss, size_t rows, int classes) {
  GRADIENT(cross_entropy, DUP(logits), CONST(labels), DUP(loss), CONST(rows), CONST(classes));
}
