// Misfit of Hodgkin-Huxley channel conductances and kinetics to the currents of voltage-clamp sweeps.
#include "../corpus/prelude.cuh"

struct Gates {
  float m, h, n;
};
struct Rates {
  float open, close;
};

// x / (1 - exp(-x / k)), which has a removable singularity at 0.
DEVICE float vtrap(float x, float k) {
  float u = x / k;
  if (u > -0.2f && u < 0.2f) return k * (1.f + u * (0.5f + u * (1.f / 12.f - u * u / 720.f)));
  return x / (1.f - expf(-u));
}

DEVICE Rates m_rates(float v) { return {0.1f * vtrap(v + 40.f, 10.f), 4.f * expf(-(v + 65.f) / 18.f)}; }
DEVICE Rates h_rates(float v) {
  return {0.07f * expf(-(v + 65.f) / 20.f), 1.f / (1.f + expf(-(v + 35.f) / 10.f))};
}
DEVICE Rates n_rates(float v) { return {0.01f * vtrap(v + 55.f, 10.f), 0.125f * expf(-(v + 65.f) / 80.f)}; }

DEVICE float steady(Rates r) { return r.open / (r.open + r.close); }

// The Rush-Larsen step, exact at a constant voltage.
DEVICE float relax(float gate, Rates r, float dt) {
  float target = steady(r);
  return target + (gate - target) * expf(-dt * (r.open + r.close));
}

// x is the cell and y the sweep. cell is [6, cells]: three conductances, two shifts and the temperature.
// recorded is [sweep, step, cell], in mA per square centimetre.
DEVICE void hodgkin_huxley(const float *cell, const float *command, const float *recorded, float *misfit,
                           int cells, int steps, int blanked, float dt) {
  int c = global_x(), sweep = blockIdx.y;
  if (c >= cells) return;
  float sodium = 120.f * expf(0.3f * cell[c]), potassium = 36.f * expf(0.3f * cell[cells + c]);
  float leak = 0.3f * expf(0.3f * cell[2 * cells + c]);
  float shift_na = 5.f * cell[3 * cells + c], shift_k = 5.f * cell[4 * cells + c];
  float warm_dt = dt * expf(0.5f * cell[5 * cells + c]);
  Gates g = {steady(m_rates(shift_na - 65.f)), steady(h_rates(shift_na - 65.f)),
             steady(n_rates(shift_k - 65.f))};
  float total = 0.f;
  for (int t = 0; t < steps; t++) {
    float v = -50.f + 80.f * sweep / gridDim.y + 10.f * command[sweep * steps + t];
    g.m = relax(g.m, m_rates(v + shift_na), warm_dt);
    g.h = relax(g.h, h_rates(v + shift_na), warm_dt);
    g.n = relax(g.n, n_rates(v + shift_k), warm_dt);
    if (t < blanked) continue; // the capacitive transient
    float n2 = g.n * g.n;
    float current =
        sodium * g.m * g.m * g.m * g.h * (v - 50.f) + potassium * n2 * n2 * (v + 77.f) + leak * (v + 54.4f);
    float error = 1e-3f * current - recorded[(sweep * steps + t) * cells + c];
    total += error * error;
  }
  misfit[sweep * cells + c] = total / (steps - blanked);
}

KERNEL primal(const float *cell, const float *command, const float *recorded, float *misfit, int cells,
              int steps, int blanked, float dt) {
  hodgkin_huxley(cell, command, recorded, misfit, cells, steps, blanked, dt);
}

KERNEL gradient(const float *cell, float *d_cell, const float *command, const float *recorded, float *misfit,
                float *d_misfit, int cells, int steps, int blanked, float dt) {
  GRADIENT(hodgkin_huxley, DUP(cell), CONST(command), CONST(recorded), DUP(misfit), CONST(cells),
           CONST(steps), CONST(blanked), CONST(dt));
}
