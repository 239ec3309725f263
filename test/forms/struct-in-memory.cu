// Pointers, a size and an active scalar loaded from a struct in global memory. Flags: none.
#include "../../bench/corpus/prelude.cuh"

struct State {
  float *position, *velocity;
  float step;
  int n;
};

DEVICE void advance(State *s) {
  int i = global_x();
  if (i >= s->n) return;
  s->velocity[i] -= s->step * s->position[i];
  s->position[i] += s->step * s->velocity[i];
}

KERNEL primal(State *s) { advance(s); }

KERNEL gradient(State *s, State *d_s) { GRADIENT(advance, DUP(s)); }
