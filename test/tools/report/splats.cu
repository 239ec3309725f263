// In the style of a rasteriser's backward pass: a block walks one list, and every pixel that an
// entry covers adds to that entry.
// RUN: %named splats.cu -gline-tables-only -emit-llvm -o %t.ll
// RUN: %shadowopt %t.ll --report | %screen 24 | FileCheck %s
// RUN: %shadowopt %t.ll --report --no-reassociate | %screen 24 | FileCheck %s --check-prefix=HELD

// CHECK: kernel blend_backward<3u> ({{.*}}): rewritten
// CHECK-NEXT: atomics 6 before, 6 after: summed across threads first
// CHECK: left nothing that is expected to cost much
// CHECK-NEXT: next measure the gain with 'shadowopt time'
// HELD: left 6 contended atomics on d_colours, d_centres and d_opacities (splats.cu:
// HELD: next drop no-reassociate
#include "kernels.cuh"

struct Point {
  float x, y;
};

template <unsigned channels>
__global__ void blend_backward(const int *__restrict__ list, int length, const Point *__restrict__ centres,
                               const float *__restrict__ d_pixels, float *d_colours, Point *d_centres,
                               float *d_opacities) {
  float light = 1, seed = d_pixels[flat_id()];
  ROLLED for (int k = 0; k < length; k++) {
    int id = list[flat_block() * length + k];
    float dx = centres[id].x - global_x(), dy = centres[id].y - global_y(), alpha = 1 - dx * dx - dy * dy;
    if (alpha < 0.01f) continue;
    // CHECK: splats.cu:[[# @LINE + 2]] d_colours: 3 atomics summed across the warp
    for (unsigned c = 0; c < channels; c++)
      atomicAdd(&d_colours[id * channels + c], (c + alpha) * light * seed);
    // CHECK-NEXT: splats.cu:[[# @LINE + 1]] d_centres: 1 atomic summed across the warp
    atomicAdd(&d_centres[id].x, dx * light * seed);
    atomicAdd(&d_centres[id].y, dy * light * seed);
    atomicAdd(&d_opacities[id], light * seed);
    light *= 1 - alpha;
  }
}
template __global__ void blend_backward<3>(const int *, int, const Point *, const float *, float *, Point *,
                                           float *);
