// Flows and thermal overload of each branch of a power grid, in each scenario with one branch out of service.
#include "../corpus/prelude.cuh"

extern "C" __device__ double __nv_sin(double) __attribute__((const));
extern "C" __device__ double __nv_cos(double) __attribute__((const));
extern "C" __device__ double __nv_sqrt(double) __attribute__((const));
extern "C" __device__ double __nv_exp(double) __attribute__((const));

struct Phasor {
  double re, im;
};

DEVICE Phasor operator+(Phasor a, Phasor b) { return {a.re + b.re, a.im + b.im}; }
DEVICE Phasor operator-(Phasor a, Phasor b) { return {a.re - b.re, a.im - b.im}; }
DEVICE Phasor operator*(Phasor a, Phasor b) { return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }
DEVICE Phasor conj(Phasor a) { return {a.re, -a.im}; }
DEVICE double norm(Phasor a) { return a.re * a.re + a.im * a.im; }
DEVICE Phasor inverse(Phasor a) { return {a.re / norm(a), -a.im / norm(a)}; }
DEVICE Phasor polar(double size, double angle) { return {size * __nv_cos(angle), size * __nv_sin(angle)}; }

enum Kind { TAP_CHANGER, PHASE_SHIFTER }; // any other is a line

DEVICE Phasor bus_voltage(const double *state, int bus) {
  return polar(1.0 + 0.05 * state[2 * bus], 0.15 * state[2 * bus + 1]);
}

DEVICE double overload(Phasor power, double rating) {
  if (norm(power) <= rating * rating) return 0.0;
  double excess = __nv_sqrt(norm(power)) / rating - 1.0;
  return excess * excess;
}

// voltage is [scenario, bus, 2], line is [branch, 3] and flows is [scenario, 4, branch], all per unit.
DEVICE void ac_power_flow(const double *voltage, const double *line, const double *setting, const int *from,
                          const int *reach, const int *kind, const int *outage, double *flows,
                          double *penalty, int buses, int branches, double rating, double loss_price) {
  int b = global_x(), scenario = blockIdx.y;
  if (b >= branches) return;
  Phasor sent = {}, received = {};
  if (b != outage[scenario]) {
    const double *state = voltage + 2 * scenario * buses;
    Phasor near = bus_voltage(state, from[b]), far = bus_voltage(state, (from[b] + 1 + reach[b]) % buses);
    Phasor series = inverse({0.02 * __nv_exp(0.5 * line[3 * b]), 0.12 * __nv_exp(0.5 * line[3 * b + 1])});
    Phasor shunt = {};
    switch (kind[b]) {
    case TAP_CHANGER: near = near * Phasor{1.0 / (1.0 + 0.1 * setting[b]), 0.0}; break;
    case PHASE_SHIFTER: near = near * polar(1.0, -0.2 * setting[b]); break;
    default: shunt.im = 0.02 + 0.01 * line[3 * b + 2];
    }
    Phasor through = series * (near - far);
    sent = near * conj(through + shunt * near);
    received = far * conj(shunt * far - through);
  }
  double *out = flows + 4 * scenario * branches + b;
  out[0] = sent.re;
  out[branches] = sent.im;
  out[2 * branches] = received.re;
  out[3 * branches] = received.im;
  penalty[scenario * branches + b] =
      overload(sent, rating) + overload(received, rating) + loss_price * (sent.re + received.re);
}

KERNEL primal(const double *voltage, const double *line, const double *setting, const int *from,
              const int *reach, const int *kind, const int *outage, double *flows, double *penalty, int buses,
              int branches, double rating, double loss_price) {
  ac_power_flow(voltage, line, setting, from, reach, kind, outage, flows, penalty, buses, branches, rating,
                loss_price);
}

KERNEL gradient(const double *voltage, double *d_voltage, const double *line, double *d_line,
                const double *setting, double *d_setting, const int *from, const int *reach, const int *kind,
                const int *outage, double *flows, double *d_flows, double *penalty, double *d_penalty,
                int buses, int branches, double rating, double loss_price) {
  GRADIENT(ac_power_flow, DUP(voltage), DUP(line), DUP(setting), CONST(from), CONST(reach), CONST(kind),
           CONST(outage), DUP(flows), DUP(penalty), CONST(buses), CONST(branches), CONST(rating),
           CONST(loss_price));
}
