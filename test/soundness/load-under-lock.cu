// Threads that take turns read different values from one address, with no barrier between them and no race.
// RUN: %{compile} && %{check}
// LAUNCH: {"kernel": "k", "grid": 1, "block": 4, "exact": true, "args": [
// LAUNCH:   {"name": "turn", "type": "i32", "values": [0]},
// LAUNCH:   {"name": "next", "type": "i32", "values": [0]},
// LAUNCH:   {"name": "d", "type": "f32", "count": 4, "fill": "zero"}]}
#include "Inputs/prelude.cuh"

KERNEL k(int *turn, int *next, float *d) {
  SHARED float tile[4];
  tile[THREAD] = 0;
  __syncthreads();
  while (__nvvm_atom_add_gen_i(turn, 0) != THREAD) {
  }
  __nvvm_membar_gl();
  int mine = (*next)++;
  __nvvm_membar_gl();
  __nvvm_atom_add_gen_i(turn, 1);
  add(&tile[THREAD - mine], 1);
  __syncthreads();
  d[THREAD] = tile[THREAD];
}
