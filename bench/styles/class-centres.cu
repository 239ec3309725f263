// The squared distance of each value from the centre of its class, of which there are few.
#include "device-math.cuh"

DEVICE void distance(const float *__restrict__ v, const int *__restrict__ cls,
                     const float *__restrict__ centre, float *__restrict__ y, int n) {
  int i = global_x();
  if (i < n) y[i] = (v[i] - centre[cls[i]]) * (v[i] - centre[cls[i]]);
}

KERNEL primal(const float *__restrict__ v, const int *__restrict__ cls, const float *__restrict__ centre,
              float *__restrict__ y, int n) {
  distance(v, cls, centre, y, n);
}

KERNEL gradient(const float *__restrict__ v, float *d_v, const int *__restrict__ cls,
                const float *__restrict__ centre, float *d_centre, float *__restrict__ y, float *d_y, int n) {
  GRADIENT(distance, DUP(v), CONST(cls), DUP(centre), DUP(y), CONST(n));
}
