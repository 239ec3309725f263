// The loss and both weights in one transposed block sum, one atomic per block and buffer.
// d_x: loads first, plain update.
#include "reduce.cuh"

KERNEL gradient(const float *__restrict__ x, float *d_x, const float *__restrict__ t,
                const float *__restrict__ w, float *d_w, float *loss, float *d_loss, int n) {
  int i = global_x();
  float addends[4] = {};
  if (i < n) {
    float v = x[i], r = w[0] * v + w[1] - t[i], dr = 2 * r * *d_loss;
    d_x[i] += dr * w[0];
    addends[0] = dr * v, addends[1] = dr, addends[2] = r * r;
  }
  float total = block_sums<4, 8>(addends);
  if (threadIdx.x < 2) atomicAdd(d_w + threadIdx.x, total);
  if (threadIdx.x == 2) atomicAdd(loss, total);
}
