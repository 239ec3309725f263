// Call and put prices in f64, with one interest rate and one volatility for all options.
#include "device-math.cuh"

struct Market {
  double rate, volatility;
};

DEVICE double normal_cdf(double d) {
  double k = 1.0 / (1.0 + 0.2316419 * fabs(d));
  double series = k * (0.31938153 + k * (-0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))));
  double tail = 0.3989422804014327 * exp(-0.5 * d * d) * series;
  return d > 0 ? 1.0 - tail : tail;
}

DEVICE void price(const Market *market, const double *spot, const double *strike, const double *expiry,
                  double *call, double *put, int options) {
  const int o = blockDim.x * blockIdx.x + threadIdx.x;
  if (o >= options) return;
  const double s = 100 + 30 * spot[o], k = 100 + 30 * strike[o], t = 1.5 + expiry[o];
  const double r = 0.03 + 0.02 * market->rate, v = 0.3 + 0.1 * market->volatility;
  const double d1 = (log(s / k) + (r + 0.5 * v * v) * t) / (v * sqrt(t)), d2 = d1 - v * sqrt(t);
  const double discounted = k * exp(-r * t);
  call[o] = s * normal_cdf(d1) - discounted * normal_cdf(d2);
  put[o] = call[o] - s + discounted;
}

KERNEL primal(const Market *market, const double *spot, const double *strike, const double *expiry,
              double *call, double *put, int options) {
  price(market, spot, strike, expiry, call, put, options);
}

KERNEL gradient(const Market *market, Market *d_market, const double *spot, double *d_spot,
                const double *strike, const double *expiry, double *d_expiry, double *call, double *d_call,
                double *put, double *d_put, int options) {
  GRADIENT(price, DUP(market), DUP(spot), CONST(strike), DUP(expiry), DUP(call), DUP(put), CONST(options));
}
