// Two values a step are taped, in a ring on the stack that is refilled if the path outgrows it. A path
// without a seed skips its reverse. The curve's addends take one transposed sum for several steps; all are
// summed across the block.
#include "reduce.cuh"

KERNEL __launch_bounds__(128, 2)
    gradient(const double *__restrict__ raw, double *d_raw, const double *__restrict__ curve, double *d_curve,
             const float2 *__restrict__ noise, double *__restrict__ payoff, double *__restrict__ d_payoff,
             long paths, int steps, double dt, double strike, double barrier) {
  constexpr int RING = 64, STEP = 8;
  __shared__ double table[4][RING];
  double2 tape[RING]; // the variance before the step, and the growth after it
  long path = blockIdx.x * 128l + threadIdx.x;
  double spot = 100 + 5 * raw[0], kappa = 2 + raw[2], theta = 0.05 + 0.01 * raw[3], xi = 0.3 + 0.1 * raw[4],
         rho = -0.5 + 0.3 * raw[5];
  double rest = sqrt(1 - rho * rho), g_total = 0, g_discount = 0, g_log = 0, g_variance = 0, sums[8] = {};
  bool alive = path < paths;
  for (int end = steps, pass = 0; pass == 0 || end > 0; pass++) {
    int begin = max(end - 1, 0) / RING * RING;
    double log_return = 0, variance = 0.05 + 0.01 * raw[1], total = 0, discount = 0;
    const float2 *z = noise + path;
    if (alive) {
      for (int t = 1; t < 4; t++) asm volatile("prefetch.global.L1 [%0];" ::"l"(z + min(t, end - 1) * paths));
#pragma unroll 2
      for (int t = 0; t < end; t++, z += paths) {
        if (t + 4 < end) asm volatile("prefetch.global.L1 [%0];" ::"l"(z + 4 * paths));
        double rate = 0.03 + 0.01 * curve[t], z1 = 1.7320508 * z->x, z2 = 1.7320508 * z->y;
        double v = variance > 1e-6 ? variance : 1e-6, diffusion = sqrt(v * dt);
        log_return += (rate - 0.5 * v) * dt + diffusion * z1;
        double growth = exp(log_return);
        tape[t % (unsigned)RING] = {variance, growth};
        variance += kappa * (theta - v) * dt + xi * diffusion * (rho * z1 + rest * z2);
        if (spot * growth > barrier) {
          alive = false;
          break;
        }
        total += spot * growth, discount += rate * dt;
      }
    }
    if (pass == 0 && path < paths) {
      double gain = total / steps - strike, factor = exp(-discount), g = d_payoff[path];
      alive &= gain > 0;
      payoff[path] = alive ? factor * gain : 0, d_payoff[path] = 0;
      if (alive) g_total = g * factor / steps, g_discount = -g * factor * gain;
    }
    for (int t0 = (end - 1) / STEP * STEP; t0 >= begin; t0 -= STEP) {
      double g_rate[STEP] = {};
      if (alive) {
        double2 kept[STEP];
        float2 drawn[STEP];
#pragma unroll
        for (int k = 0; k < STEP; k++)
          if (t0 + k < end) kept[k] = tape[t0 - begin + k], drawn[k] = noise[(t0 + k) * paths + path];
#pragma unroll
        for (int k = STEP - 1; k >= 0; k--) {
          if (t0 + k >= end) continue;
          double v = kept[k].x > 1e-6 ? kept[k].x : 1e-6, inverse = rsqrt(v * dt),
                 diffusion = v * dt * inverse;
          double z1 = 1.7320508 * drawn[k].x, z2 = 1.7320508 * drawn[k].y, mix = rho * z1 + rest * z2,
                 push = g_variance * diffusion;
          sums[0] += kept[k].y, g_log += g_total * spot * kept[k].y, g_rate[k] = g_log + g_discount;
          sums[2] += g_variance * (theta - v), sums[3] += g_variance, sums[6] += push * z1,
              sums[7] += push * z2;
          if (kept[k].x > 1e-6)
            g_variance +=
                dt * (0.5 * ((g_log * z1 + g_variance * xi * mix) * inverse - g_log) - g_variance * kappa);
        }
      }
      double sum = warp_sums<STEP>(g_rate);
      if (lane_id() < STEP) table[warp_id()][t0 - begin + lane_id()] = sum;
    }
    __syncthreads();
    if (int t = threadIdx.x; t < end - begin)
      atomicAdd(d_curve + begin + t, 0.01 * dt * (table[0][t] + table[1][t] + table[2][t] + table[3][t]));
    if ((end = begin)) __syncthreads();
  }
  sums[0] *= 5 * g_total, sums[1] = 0.01 * g_variance, sums[2] *= dt, sums[3] *= 0.01 * kappa * dt;
  sums[4] = 0.1 * (rho * sums[6] + rest * sums[7]), sums[5] = 0.3 * xi * (sums[6] - rho / rest * sums[7]);
  double sum = block_sums<8, 4>(sums);
  if (threadIdx.x < 6) atomicAdd(d_raw + threadIdx.x, sum);
}
