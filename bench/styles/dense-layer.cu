// A fully connected layer with a sigmoid, and a thread for each output of each sample.
#include "device-math.cuh"

DEVICE void dense(const float *__restrict__ x, const float *__restrict__ weight,
                  const float *__restrict__ bias, float *__restrict__ y, int samples, int inputs,
                  int outputs) {
  int id = global_x();
  if (id >= samples * outputs) return;
  int sample = id / outputs, unit = id % outputs;
  float sum = bias[unit];
  for (int k = 0; k < inputs; k++) sum += weight[unit * inputs + k] * x[sample * inputs + k];
  y[id] = 1.0f / (1.0f + expf(-sum));
}

KERNEL primal(const float *__restrict__ x, const float *__restrict__ weight, const float *__restrict__ bias,
              float *__restrict__ y, int samples, int inputs, int outputs) {
  dense(x, weight, bias, y, samples, inputs, outputs);
}

KERNEL gradient(const float *__restrict__ x, float *d_x, const float *__restrict__ weight, float *d_weight,
                const float *__restrict__ bias, float *d_bias, float *__restrict__ y, float *d_y, int samples,
                int inputs, int outputs) {
  GRADIENT(dense, DUP(x), DUP(weight), DUP(bias), DUP(y), CONST(samples), CONST(inputs), CONST(outputs));
}
