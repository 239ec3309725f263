// Each worker adds one parameter to its own chunk, whose ends are quotients; worker 0 alone adds a second.
#include "../corpus/prelude.cuh"

DEVICE void spread(float *state, const float *knobs, long length, long workers) {
  long me = global_x();
  if (me >= workers) return;
  float everywhere = knobs[0], once = knobs[1];
  for (long k = me * length / workers, stop = (me + 1) * length / workers; k < stop; k++) state[k] += everywhere;
  if (me == 0) state[0] += once;
}

KERNEL primal(float *state, const float *knobs, long length, long workers) { spread(state, knobs, length, workers); }

KERNEL gradient(float *state, float *d_state, const float *knobs, float *d_knobs, long length, long workers) {
  GRADIENT(spread, DUP(state), DUP(knobs), CONST(length), CONST(workers));
}
