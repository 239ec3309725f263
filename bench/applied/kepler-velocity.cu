// Log-likelihood of a star's radial velocities for each walker of a sampler, with planets on Keplerian
// orbits.
#include "../corpus/prelude.cuh"

extern "C" __device__ double __nv_sin(double) __attribute__((const));
extern "C" __device__ double __nv_cos(double) __attribute__((const));
extern "C" __device__ double __nv_sqrt(double) __attribute__((const));
extern "C" __device__ double __nv_exp(double) __attribute__((const));
extern "C" __device__ double __nv_log(double) __attribute__((const));
extern "C" __device__ double __nv_fabs(double) __attribute__((const));
extern "C" __device__ double __nv_floor(double) __attribute__((const));

constexpr int PLANETS = 2, PARAMETERS = 5 * PLANETS + 2;
constexpr double TWO_PI = 6.283185307179586;

struct Orbit {
  double period, amplitude, eccentricity, periastron, phase;
};

DEVICE Orbit unpack(const double *p, int planet) {
  return {(12.0 + 70.0 * planet) * __nv_exp(0.05 * p[0]), 4.0 * __nv_exp(0.5 * p[1]), 0.35 + 0.3 * p[2],
          3.0 * p[3], 0.5 * p[4]};
}

// Solves Kepler's equation by Halley's method, from Danby's starting point.
DEVICE double eccentric_anomaly(double mean, double e) {
  double anomaly = mean + (mean < 0.5 * TWO_PI ? 0.85 : -0.85) * e;
  for (int iteration = 0; iteration < 6; iteration++) {
    double s = e * __nv_sin(anomaly), slope = 1.0 - e * __nv_cos(anomaly), f = anomaly - s - mean;
    double change = f / (slope - 0.5 * f * s / slope);
    anomaly -= change;
    if (__nv_fabs(change) < 1e-9) break;
  }
  return anomaly;
}

DEVICE double reflex_velocity(const Orbit &o, double day) {
  double turns = day / o.period + o.phase, e = o.eccentricity;
  double anomaly = eccentric_anomaly(TWO_PI * (turns - __nv_floor(turns)), e);
  double c = __nv_cos(anomaly), radius = 1.0 - e * c;
  double cos_true = (c - e) / radius, sin_true = __nv_sqrt(1.0 - e * e) * __nv_sin(anomaly) / radius;
  return o.amplitude * ((cos_true + e) * __nv_cos(o.periastron) - sin_true * __nv_sin(o.periastron));
}

// x is the observation and y the walker, whose last two parameters are the trend and the jitter.
DEVICE void kepler_velocity(const double *walkers, const double *zero_point, const double *epoch,
                            const double *measured, const double *error_bar, const int *instrument,
                            double *likelihood, int observations, int instruments, double baseline) {
  int i = global_x(), w = blockIdx.y;
  if (i >= observations) return;
  const double *p = walkers + w * PARAMETERS;
  double model = zero_point[w * instruments + instrument[i]] + p[5 * PLANETS] * epoch[i];
#pragma unroll
  for (int planet = 0; planet < PLANETS; planet++)
    model += reflex_velocity(unpack(p + 5 * planet, planet), 0.5 * baseline * epoch[i]);
  double sigma = 1.5 + 0.5 * error_bar[i], variance = sigma * sigma + __nv_exp(2.0 * p[5 * PLANETS + 1]);
  double residual = 8.0 * measured[i] - model;
  likelihood[w * observations + i] = -0.5 * (residual * residual / variance + __nv_log(TWO_PI * variance));
}

KERNEL primal(const double *walkers, const double *zero_point, const double *epoch, const double *measured,
              const double *error_bar, const int *instrument, double *likelihood, int observations,
              int instruments, double baseline) {
  kepler_velocity(walkers, zero_point, epoch, measured, error_bar, instrument, likelihood, observations,
                  instruments, baseline);
}

KERNEL gradient(const double *walkers, double *d_walkers, const double *zero_point, double *d_zero_point,
                const double *epoch, const double *measured, const double *error_bar, const int *instrument,
                double *likelihood, double *d_likelihood, int observations, int instruments,
                double baseline) {
  GRADIENT(kepler_velocity, DUP(walkers), DUP(zero_point), CONST(epoch), CONST(measured), CONST(error_bar),
           CONST(instrument), DUP(likelihood), CONST(observations), CONST(instruments), CONST(baseline));
}
