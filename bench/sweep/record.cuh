// The sweep's kernels each come in three forms, which differ in the record that a key selects.
#pragma once
#include "../corpus/prelude.cuh"

// The builtin behind CUDA's atomicAdd(double *, double).
DEVICE double atomicAdd(double *p, double v) { return __nvvm_atom_add_gen_d(p, v); }

template <class T, int SLOTS> struct Record {
  T slot[SLOTS];
};

template <class T, int SLOTS> DEVICE void add(Record<T, SLOTS> &sum, Record<T, SLOTS> addend, int times = 1) {
  for (int k = 0; k < SLOTS; k++) atomicAdd(&sum.slot[k], times * addend.slot[k]);
}

using F32 = Record<float, 1>;
using Rgb = Record<float, 3>;
using F64 = Record<double, 1>;
