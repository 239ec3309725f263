// The adjoint of enlarging images by a factor that the launch gives. Small factors leave runs too short to
// sum.
#include "../corpus/prelude.cuh"

KERNEL gradient(const float *g, float *d_small, int width, int height, int factor) {
  int i = global_x(), x = i % (width * factor), row = i / (width * factor);
  int y = row % (height * factor), image = row / (height * factor);
  atomicAdd(&d_small[(image * height + y / factor) * width + x / factor], g[i]);
}
