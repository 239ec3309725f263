// Greeks of an Asian call with a knock-out barrier under Heston's model: a path for each thread, full truncation,
// a short rate for each step. Double precision.
#include "../corpus/prelude.cuh"

extern "C" {
__device__ double __nv_exp(double) __attribute__((const));
__device__ double __nv_sqrt(double) __attribute__((const));
}

struct Heston { double spot, v0, kappa, theta, xi, rho; };
struct State { double log_return, variance; };

// The optimiser works on coordinates from -1 to 1.
DEVICE Heston decode(const double *raw) {
  return {100 + 5 * raw[0], 0.05 + 0.01 * raw[1], 2 + raw[2], 0.05 + 0.01 * raw[3], 0.3 + 0.1 * raw[4], -0.5 + 0.3 * raw[5]};
}

DEVICE void advance(State &s, const Heston &m, double rate, double dt, double z1, double z2) {
  double v = s.variance > 1e-6 ? s.variance : 1e-6;
  double diffusion = __nv_sqrt(v * dt);
  s.log_return += (rate - 0.5 * v) * dt + diffusion * z1;
  s.variance += m.kappa * (m.theta - v) * dt + m.xi * diffusion * (m.rho * z1 + __nv_sqrt(1 - m.rho * m.rho) * z2);
}

DEVICE void price(const double *raw, const double *curve, const float *noise, double *payoff,
                  long paths, int steps, double dt, double strike, double barrier) {
  long path = (long)blockIdx.x * blockDim.x + threadIdx.x;
  if (path >= paths) return;
  Heston model = decode(raw);
  State s{0, model.v0};
  double total = 0, discount = 0;
  bool alive = true;
  for (int t = 0; t < steps; t++) {
    double rate = 0.03 + 0.01 * curve[t];
    const float *z = noise + 2 * (t * paths + path);  // uniform, scaled to unit variance
    advance(s, model, rate, dt, 1.7320508 * z[0], 1.7320508 * z[1]);
    double spot = model.spot * __nv_exp(s.log_return);
    if (spot > barrier) {
      alive = false;
      break;
    }
    total += spot;
    discount += rate * dt;
  }
  double gain = total / steps - strike;
  payoff[path] = alive && gain > 0 ? __nv_exp(-discount) * gain : 0;
}

KERNEL primal(const double *raw, const double *curve, const float *noise, double *payoff,
              long paths, int steps, double dt, double strike, double barrier) {
  price(raw, curve, noise, payoff, paths, steps, dt, strike, barrier);
}

KERNEL gradient(const double *raw, double *d_raw, const double *curve, double *d_curve, const float *noise, double *payoff,
                double *d_payoff, long paths, int steps, double dt, double strike, double barrier) {
  GRADIENT(price, DUP(raw), DUP(curve), CONST(noise), DUP(payoff), CONST(paths), CONST(steps), CONST(dt), CONST(strike), CONST(barrier));
}
