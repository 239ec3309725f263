// An update in place through a list in which no index repeats.
#include "../corpus/prelude.cuh"

DEVICE void relax(double *__restrict__ e, const int *__restrict__ list, int n) {
  int i = global_x();
  if (i >= n) return;
  int z = list[i];
  e[z] = e[z] * e[z] * 0.5;
}

KERNEL gradient(double *e, double *d_e, const int *list, int n) { GRADIENT(relax, DUP(e), CONST(list), CONST(n)); }
