// An ensemble of Lotka-Volterra systems, stepped in place by the midpoint rule.
#include "device-math.cuh"

struct State {
  float prey, predators;
};

DEVICE State slope(State s, const float *rates) {
  float growth = 1 + 0.2f * rates[0], predation = 1 + 0.2f * rates[1], death = 1 + 0.2f * rates[2];
  return {growth - predation * expf(s.predators), predation * expf(s.prey) - death};
}

DEVICE void integrate(State *log_population, const float *rates, float dt, int steps, int systems) {
  int id = global_x();
  if (id >= systems) return;
  State s = {log_population[id].prey, log_population[id].predators};
  for (int step = 0; step < steps; step++) {
    State first = slope(s, rates);
    State second = slope({s.prey + 0.5f * dt * first.prey, s.predators + 0.5f * dt * first.predators}, rates);
    s.prey += dt * second.prey;
    s.predators += dt * second.predators;
  }
  log_population[id].prey = s.prey;
  log_population[id].predators = s.predators;
}

KERNEL primal(State *log_population, const float *rates, float dt, int steps, int systems) {
  integrate(log_population, rates, dt, steps, systems);
}

KERNEL gradient(State *log_population, State *d_log_population, const float *rates, float *d_rates, float dt,
                int steps, int systems) {
  GRADIENT(integrate, DUP(log_population), DUP(rates), CONST(dt), CONST(steps), CONST(systems));
}
