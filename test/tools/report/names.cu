// Buffers go by the best names that the module has.
// DEFINE: %{subjects} = -emit-llvm -o - | %shadowopt --report=table --no-warp-sum --no-fold | FileCheck %s --check-prefix
// RUN: %named names.cu -fdiscard-value-names -g --cuda-noopt-device-debug %{subjects}=DEBUG
// RUN: %named names.cu %{subjects}=VALUES
// RUN: %named names.cu -fdiscard-value-names %{subjects}=NONE
#include "kernels.cuh"

struct Empty {};
struct Base {
  float *first;
};
struct Pair {
  float *low, *high;
};
struct Fields : Empty, Base {
  float *second;
  Pair pair;
  float *rows[3];
};

// DEBUG-LABEL: kernel by_value:
// DEBUG: {{ }}d.first missed
// DEBUG: {{ }}d.second missed
// DEBUG: {{ }}d.pair.high missed
// DEBUG: {{ }}d.rows[2] missed
// VALUES-LABEL: kernel by_value:
// VALUES: {{ }}d.0.0 missed
// VALUES: {{ }}d.second missed
// VALUES: {{ }}d.2.high missed
// NONE-LABEL: kernel by_value:
// NONE: {{ }}arg0.0.0 missed
// NONE: {{ }}arg0.1 missed
// NONE: {{ }}arg0.2.1 missed
// NONE: {{ }}arg0.3[2] missed
KERNEL by_value(Fields d) {
  add(d.first, global_x());
  add(d.second, global_x());
  add(d.pair.high, global_x());
  add(d.rows[2], global_x());
}

// DEBUG-LABEL: kernel by_pointer:
// DEBUG: {{ }}d->second missed
// DEBUG: {{ }}rows[1] missed
// DEBUG: {{ }}rows[...] missed
// DEBUG: {{ }}tile missed
// VALUES-LABEL: kernel by_pointer:
// VALUES: {{ }}d->second missed
// VALUES: {{ }}rows[1] missed
// VALUES: {{ }}rows[...] missed
// NONE-LABEL: kernel by_pointer:
// NONE: {{ }}arg0->field@8 missed
// NONE: {{ }}tile missed
KERNEL by_pointer(const Fields *d, float **rows, float *out, int n) {
  __shared__ float tile[4];
  add(d->second, global_x());
  add(rows[1], global_x());
  add(rows[n], global_x());
  add(&tile[n], global_x());
  __syncthreads();
  out[global_x()] = tile[1];
}
