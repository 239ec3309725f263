// Aligned float4 and double2 structs, as CUDA declares them, loaded and stored whole. Flags: none.
#include "../../bench/corpus/prelude.cuh"

struct alignas(16) float4 { float x, y, z, w; };
struct alignas(16) double2 { double x, y; };

DEVICE void mix(const float4 *p, const double2 *z, double2 *out, int n) {
  int i = global_x();
  if (i >= n) return;
  float4 a = p[i];
  double2 b = z[i];
  out[i] = {a.x * b.x - a.y * b.y, a.z * b.y + a.w * b.x};
}

KERNEL primal(const float4 *p, const double2 *z, double2 *out, int n) { mix(p, z, out, n); }

KERNEL gradient(const float4 *p, float4 *d_p, const double2 *z, double2 *d_z, double2 *out, double2 *d_out, int n) {
  GRADIENT(mix, DUP(p), DUP(z), DUP(out), CONST(n));
}
