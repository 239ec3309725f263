// Vega-weighted misfit of each swaption quote to Hagan's SABR volatility, with a bid-ask dead zone.
#include "../corpus/prelude.cuh"

extern "C" __device__ double __nv_exp(double) __attribute__((const));
extern "C" __device__ double __nv_log(double) __attribute__((const));
extern "C" __device__ double __nv_sqrt(double) __attribute__((const));
extern "C" __device__ double __nv_pow(double, double) __attribute__((const));
extern "C" __device__ double __nv_fabs(double) __attribute__((const));
extern "C" __device__ double __nv_fmax(double, double) __attribute__((const));

struct Sabr {
  double alpha, beta, rho, nu;
};

DEVICE double squash(double x) { return x / __nv_sqrt(1.0 + x * x); }

DEVICE Sabr constrain(const double *raw, double forward) {
  double beta = 0.5 + 0.3 * squash(raw[1]);
  return {0.25 * __nv_exp(0.3 * raw[0]) * __nv_pow(forward, 1.0 - beta), beta, 0.8 * squash(raw[2]),
          0.4 * __nv_exp(0.5 * raw[3])};
}

DEVICE double z_over_x(double z, double rho) {
  if (__nv_fabs(z) < 1e-3) return 1.0 - 0.5 * rho * z + (2.0 - 3.0 * rho * rho) * z * z / 12.0;
  return z / __nv_log((__nv_sqrt(1.0 - 2.0 * rho * z + z * z) + z - rho) / (1.0 - rho));
}

DEVICE double implied_volatility(const Sabr &s, double forward, double strike, double expiry) {
  double b = 1.0 - s.beta, moneyness = __nv_log(forward / strike);
  double mean = __nv_pow(forward * strike, 0.5 * b), m2 = b * b * moneyness * moneyness;
  double correction = b * b * s.alpha * s.alpha / (24.0 * mean * mean) +
                      s.rho * s.beta * s.nu * s.alpha / (4.0 * mean) +
                      (2.0 - 3.0 * s.rho * s.rho) * s.nu * s.nu / 24.0;
  return s.alpha / (mean * (1.0 + m2 / 24.0 + m2 * m2 / 1920.0)) *
         z_over_x(s.nu / s.alpha * mean * moneyness, s.rho) * (1.0 + correction * expiry);
}

// A smile has `strikes` quotes about the money. A quote with no dealers behind it is stale.
DEVICE void sabr_calibration(const double *parameters, const double *rate, const double *quote,
                             const int *quarters, const int *dealers, double *misfit, int smiles, int strikes,
                             double spacing, double shift, double half_spread) {
  int q = global_x();
  if (q >= smiles * strikes) return;
  int smile = q / strikes, offset = q % strikes - strikes / 2;
  double forward = 0.025 + 0.015 * rate[smile] + shift, strike = forward + offset * spacing;
  if (dealers[q] == 0 || strike < 0.004) {
    misfit[q] = 0.0;
    return;
  }
  double expiry = 0.25 * (1 + quarters[smile]), market = 0.27 + 0.05 * quote[q];
  double model = implied_volatility(constrain(parameters + 4 * smile, forward), forward, strike, expiry);
  double deviation = market * __nv_sqrt(expiry);
  double d1 = __nv_log(forward / strike) / deviation + 0.5 * deviation;
  double excess = __nv_fmax(__nv_fabs(model - market) - half_spread, 0.0);
  misfit[q] = 100.0 * __nv_exp(-0.5 * d1 * d1) * excess * excess;
}

KERNEL primal(const double *parameters, const double *rate, const double *quote, const int *quarters,
              const int *dealers, double *misfit, int smiles, int strikes, double spacing, double shift,
              double half_spread) {
  sabr_calibration(parameters, rate, quote, quarters, dealers, misfit, smiles, strikes, spacing, shift,
                   half_spread);
}

KERNEL gradient(const double *parameters, double *d_parameters, const double *rate, double *d_rate,
                const double *quote, const int *quarters, const int *dealers, double *misfit,
                double *d_misfit, int smiles, int strikes, double spacing, double shift, double half_spread) {
  GRADIENT(sabr_calibration, DUP(parameters), DUP(rate), CONST(quote), CONST(quarters), CONST(dealers),
           DUP(misfit), CONST(smiles), CONST(strikes), CONST(spacing), CONST(shift), CONST(half_spread));
}
