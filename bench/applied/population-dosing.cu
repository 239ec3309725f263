// Log-likelihood of drug concentrations under a two-compartment model with repeated doses and a detection
// limit.
#include "../corpus/prelude.cuh"

extern "C" __device__ double __nv_exp(double) __attribute__((const));
extern "C" __device__ double __nv_log(double) __attribute__((const));
extern "C" __device__ double __nv_sqrt(double) __attribute__((const));
extern "C" __device__ double __nv_pow(double, double) __attribute__((const));

constexpr int DOSES = 6;

struct Patient {
  double clearance, central, exchange, peripheral, absorption;
};
struct Modes {
  double fast, slow, fast_share;
};

// Typical values, scaled by body weight and by the patient's random effects.
DEVICE Patient individual(const double *typical, const double *eta, double kilograms) {
  double size = kilograms / 70.0, flow = __nv_pow(size, 0.75);
  return {4.0 * flow * __nv_exp(0.2 * typical[0] + 0.3 * eta[0]),
          40.0 * size * __nv_exp(0.2 * typical[1] + 0.2 * eta[1]), 5.0 * flow * __nv_exp(0.2 * typical[2]),
          60.0 * size * __nv_exp(0.2 * typical[3]), 2.0 * __nv_exp(0.2 * typical[4] + 0.3 * eta[2])};
}

DEVICE Modes disposition(const Patient &p) {
  double k10 = p.clearance / p.central, k12 = p.exchange / p.central, k21 = p.exchange / p.peripheral;
  double sum = k10 + k12 + k21, gap = __nv_sqrt(sum * sum - 4.0 * k10 * k21), fast = 0.5 * (sum + gap);
  return {fast, fast - gap, (fast - k21) / gap};
}

// What is left in one mode of a unit dose, by injection or by mouth.
DEVICE double response(double rate, double absorption, double hours, bool oral) {
  if (!oral) return __nv_exp(-rate * hours);
  return 0.8 * absorption / (absorption - rate) * (__nv_exp(-rate * hours) - __nv_exp(-absorption * hours));
}

// A thread has one blood sample. record is [patient, DOSES]: 0 is a missed dose, 1 an injection, more a
// tablet.
DEVICE void population_dosing(const double *typical, const double *eta, const double *weight,
                              const double *drawn, const double *assay, const int *record, const int *study,
                              double *likelihood, int patients, int samples, double interval, double dose,
                              double limit) {
  int i = global_x(), who = i / samples;
  if (who >= patients) return;
  const double *population = typical + 6 * study[who];
  Patient p = individual(population, eta + 3 * who, 75.0 + 25.0 * weight[who]);
  Modes m = disposition(p);
  double time = (i % samples + 0.5 + 0.4 * drawn[i]) * DOSES * interval / samples, amount = 0.0;
#pragma unroll
  for (int d = 0; d < DOSES; d++) {
    double hours = time - d * interval;
    if (hours <= 0.0) break;
    int route = record[who * DOSES + d];
    if (route == 0) continue;
    amount += m.fast_share * response(m.fast, p.absorption, hours, route > 1) +
              (1.0 - m.fast_share) * response(m.slow, p.absorption, hours, route > 1);
  }
  double predicted = dose * amount / p.central, observed = 1.5 * __nv_exp(1.5 * assay[i]);
  double proportional = 0.3 * __nv_exp(0.3 * population[5]) * predicted;
  double sigma = __nv_sqrt(0.25 + proportional * proportional);
  if (observed < limit) { // censored: the logistic approximation to the normal distribution function
    likelihood[i] = -__nv_log(1.0 + __nv_exp(1.702 * (predicted - limit) / sigma));
  } else {
    double z = (observed - predicted) / sigma;
    likelihood[i] = -0.5 * z * z - __nv_log(sigma);
  }
}

KERNEL primal(const double *typical, const double *eta, const double *weight, const double *drawn,
              const double *assay, const int *record, const int *study, double *likelihood, int patients,
              int samples, double interval, double dose, double limit) {
  population_dosing(typical, eta, weight, drawn, assay, record, study, likelihood, patients, samples,
                    interval, dose, limit);
}

KERNEL gradient(const double *typical, double *d_typical, const double *eta, double *d_eta,
                const double *weight, const double *drawn, const double *assay, const int *record,
                const int *study, double *likelihood, double *d_likelihood, int patients, int samples,
                double interval, double dose, double limit) {
  GRADIENT(population_dosing, DUP(typical), DUP(eta), CONST(weight), CONST(drawn), CONST(assay),
           CONST(record), CONST(study), DUP(likelihood), CONST(patients), CONST(samples), CONST(interval),
           CONST(dose), CONST(limit));
}
