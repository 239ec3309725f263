// A trip count of a parameter plus a loaded value. Loading ahead must not risk the sums and the tape on it.
#include "../corpus/prelude.cuh"

struct Blob { float u, v, sharp, cover; };

DEVICE void blend(const Blob *__restrict__ blobs, const float *__restrict__ tint, const int *__restrict__ list,
                  const int *__restrict__ counts, float *image, int room) {
  int tile = blockIdx.y * gridDim.x + blockIdx.x, stop = room / 2 + counts[tile];
  float u = threadIdx.x / 8.0f - 1, v = threadIdx.y / 8.0f - 1, clear = 1, sum[3] = {};
  for (int k = 0; k < stop; k++) {
    int id = list[tile * room + k];
    const Blob &b = blobs[id];
    float du = u - b.u, dv = v - b.v;
    float alpha = __builtin_fminf(0.95f, b.cover * b.cover * expf(-(4 + 2 * b.sharp) * (du * du + dv * dv)));
    if (alpha < 0.004f) continue;
    for (int c = 0; c < 3; c++) sum[c] += clear * alpha * tint[3 * id + c];
    clear *= 1 - alpha;
    if (clear < 0.001f) break;
  }
  int width = gridDim.x * 16, plane = width * gridDim.y * 16;
  for (int c = 0; c < 3; c++) image[c * plane + global_y() * width + global_x()] = sum[c];
}

KERNEL primal(const Blob *__restrict__ blobs, const float *__restrict__ tint, const int *__restrict__ list,
              const int *__restrict__ counts, float *image, int room) {
  blend(blobs, tint, list, counts, image, room);
}

KERNEL gradient(const Blob *__restrict__ blobs, Blob *d_blobs, const float *__restrict__ tint, float *d_tint,
                const int *__restrict__ list, const int *__restrict__ counts, float *image, float *d_image, int room) {
  GRADIENT(blend, DUP(blobs), DUP(tint), CONST(list), CONST(counts), DUP(image), CONST(room));
}
