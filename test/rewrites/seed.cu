// The zero that replaces a seed depends on the seed's load, and is a zero whatever the seed was.
// RUN: %kernels %s %t --switch seed
// RUN: FileCheck %s < %t.out.ll
#include "kernels.cuh"

// CHECK-LABEL: @single(
// CHECK-NOT: store float 0.0
// CHECK: ret void
// EXPECT: seed !guard
// LAUNCH: d=inf,-inf,nan,-1
// LAUNCH: e=d
KERNEL single(float *d, float *e) { add(&e[flat_id()], take(&d[flat_id()])); }

// EXPECT: seed
// LAUNCH: d_f64=inf,-inf,nan,-1
KERNEL wide(double *d_f64, double *e_f64) { add(&e_f64[flat_id()], take(&d_f64[flat_id()])); }

// EXPECT: seed
// LAUNCH: d_f16=inf,-inf,nan,-1
KERNEL narrow(_Float16 *d_f16, _Float16 *e_f16) { add(&e_f16[flat_id()], take(&d_f16[flat_id()])); }

// LLVM zeroes these with one memset.
// EXPECT: seed
// LAUNCH: d=inf,-inf,nan,-1
KERNEL record(float *d, float *e) {
  float *seeds = d + 3 * flat_id(), sum = seeds[0] + seeds[1] + seeds[2];
  seeds[0] = seeds[1] = seeds[2] = 0;
  add(&e[flat_id()], sum);
}

// EXPECT: !seed
KERNEL other_slot(float *d, float *e) {
  float value = d[2 * flat_id()];
  d[2 * flat_id() + 1] = 0;
  add(&e[flat_id()], value);
}

// EXPECT: !seed
KERNEL other_value(float *d, float *e) {
  float value = d[flat_id()];
  d[flat_id()] = -0.0f;
  add(&e[flat_id()], value);
}

// EXPECT: seed
// LAUNCH: d=inf,-inf,nan,-1 width=0
// LAUNCH: width=1
KERNEL unless_kept(float *d, float *e, int width) {
  float seed = d[flat_id()];
  if (!width) d[flat_id()] = 0;
  add(&e[flat_id()], seed);
}

// The load need not have run.
// EXPECT: !seed
KERNEL loaded_under_a_flag(float *d, float *e, int width) {
  if (width > 3) add(&e[flat_id()], d[flat_id()]);
  d[flat_id()] = 0;
}

// That alone is not worth reading a view's fields ahead.
// EXPECT: !seed !cells
// ALWAYS: sizes_i32=1,0
// LAUNCH:
KERNEL kept_by_a_view(const int *__restrict__ sizes_i32, float *d, float *e) {
  float *slot = &d[flat_id() * sizes_i32[0]], seed = *slot;
  if (!sizes_i32[1]) *slot = 0;
  add(&e[flat_id()], seed);
}
