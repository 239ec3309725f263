// Residual add and RMS norm with a learnt gain, a warp for each row. Enzyme has no rule for shuffles, so the
// warp's sum goes through shared memory.
#include "../corpus/prelude.cuh"

constexpr int WARP = 32, ROWS = 8;

struct Row {
  long offset;
  bool valid;
};

DEVICE Row my_row(long rows, int hidden) {
  long row = (long)blockIdx.x * ROWS + threadIdx.y;
  return {row * hidden, row < rows};
}

DEVICE float warp_sum(float v) {
  __shared__ float partial[ROWS][WARP];
  float *mine = partial[threadIdx.y];
  mine[threadIdx.x] = v;
  __syncthreads();
#pragma unroll
  for (int step = WARP / 2; step > 0; step /= 2) {
    if (threadIdx.x < step) mine[threadIdx.x] += mine[threadIdx.x + step];
    __syncthreads();
  }
  return mine[0];
}

DEVICE void add_rms_norm(const float *x, const float *residual, const float *gain, float *out, long rows, int hidden, float eps) {
  Row row = my_row(rows, hidden);
  float squares = 0;
  if (row.valid)
    for (int c = threadIdx.x; c < hidden; c += WARP) {
      float h = x[row.offset + c] + residual[row.offset + c];
      squares += h * h;
    }
  float scale = 1 / sqrtf(warp_sum(squares) / hidden + eps);
  if (!row.valid) return;
  for (int c = threadIdx.x; c < hidden; c += WARP)
    out[row.offset + c] = (x[row.offset + c] + residual[row.offset + c]) * scale * (1 + gain[c]);
}

KERNEL primal(const float *x, const float *residual, const float *gain, float *out, long rows, int hidden, float eps) {
  add_rms_norm(x, residual, gain, out, rows, hidden, eps);
}

KERNEL gradient(const float *x, float *d_x, const float *residual, float *d_residual, const float *gain, float *d_gain,
                float *out, float *d_out, long rows, int hidden, float eps) {
  GRADIENT(add_rms_norm, DUP(x), DUP(residual), DUP(gain), DUP(out), CONST(rows), CONST(hidden), CONST(eps));
}
