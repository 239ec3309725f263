// The loss of a logistic regression, summed over the samples by atomicAdd.
#include "device-math.cuh"

constexpr int FEATURES = 10;

DEVICE void logistic_loss(const float *samples, const int *labels, const float *weights, float *loss, int n) {
  int s = global_x();
  if (s >= n) return;
  float logit = weights[FEATURES];
  for (int f = 0; f < FEATURES; f++) logit += weights[f] * samples[s * FEATURES + f];
  float p = 1.0f / (1.0f + expf(-logit));
  atomicAdd(loss, -logf(labels[s] ? p : 1.0f - p) / n);
}

KERNEL primal(const float *samples, const int *labels, const float *weights, float *loss, int n) {
  logistic_loss(samples, labels, weights, loss, n);
}

KERNEL gradient(const float *samples, const int *labels, const float *weights, float *d_weights, float *loss,
                float *d_loss, int n) {
  GRADIENT(logistic_loss, CONST(samples), CONST(labels), DUP(weights), DUP(loss), CONST(n));
}
