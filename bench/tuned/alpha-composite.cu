// Front-to-back compositing of depth-sorted Gaussians: a block for each tile, its nearest 32 staged in shared
// memory, and a pixel stops once it is opaque. The loop is unrolled: with tapes on the heap, Enzyme needs seconds for a thumbnail.
#include "../corpus/prelude.cuh"

constexpr int TILE = 16, DEPTH = 32;

struct Splat { float x, y, a, b, c, opacity, rgb[3]; };

// From the trained parameters to a centre in pixels from the middle of the tile, a conic and an opacity.
DEVICE void activate(const Splat &raw, Splat &s) {
  s.x = 12 * raw.x, s.y = 12 * raw.y;
  s.a = 0.025f + 0.015f * raw.a, s.b = 0.0075f * raw.b, s.c = 0.025f + 0.015f * raw.c;
  s.opacity = 0.5f + 0.5f * raw.opacity;
  for (int ch = 0; ch < 3; ch++) s.rgb[ch] = raw.rgb[ch];
}

DEVICE void render(const Splat *splats, const int *tile_start, const int *order, const float *background,
                   float *image, int width, int height) {
  __shared__ Splat nearest[DEPTH];
  int px = global_x(), py = global_y(), rank = threadIdx.y * TILE + threadIdx.x;
  int tile = blockIdx.y * gridDim.x + blockIdx.x;
  int first = tile_start[tile], last = tile_start[tile + 1];
  bool inside = px < width && py < height, done = !inside;
  float u = threadIdx.x - 7.5f, v = threadIdx.y - 7.5f;
  float T = 1, colour[3] = {0, 0, 0};

  int count = last - first < DEPTH ? last - first : DEPTH;
  if (rank < count) activate(splats[order[first + rank]], nearest[rank]);
  __syncthreads();

#pragma unroll
  for (int j = 0; j < DEPTH; j++) {
    if (done || j >= count) continue;
    const Splat &s = nearest[j];
    float dx = s.x - u, dy = s.y - v;
    float power = -0.5f * (s.a * dx * dx + s.c * dy * dy) - s.b * dx * dy;
    if (power > 0) continue;
    float alpha = __builtin_fminf(0.99f, s.opacity * expf(power));
    if (alpha < 1.f / 255) continue;
    float behind = T * (1 - alpha);
    if (behind < 1e-3f) {
      done = true;
      continue;
    }
    for (int ch = 0; ch < 3; ch++) colour[ch] += s.rgb[ch] * alpha * T;
    T = behind;
  }

  if (inside)
    for (int ch = 0; ch < 3; ch++) image[(ch * height + py) * width + px] = colour[ch] + T * background[ch];
}

KERNEL primal(const Splat *splats, const int *tile_start, const int *order, const float *background, float *image,
              int width, int height) {
  render(splats, tile_start, order, background, image, width, height);
}

KERNEL gradient(const Splat *splats, Splat *d_splats, const int *tile_start, const int *order, const float *background,
                float *image, float *d_image, int width, int height) {
  GRADIENT(render, DUP(splats), CONST(tile_start), CONST(order), CONST(background), DUP(image), CONST(width), CONST(height));
}
