// Floating-point flags select the instructions that they select under nvcc.
// REQUIRES: cuda-toolkit
// RUN: %install
// DEFINE: %{ptx} = %stand_in -arch=sm_80 -ptx %s -o -
// RUN: %{ptx} | FileCheck %s --check-prefixes=CHECK,EXACT
// RUN: %{ptx} --use_fast_math | FileCheck %s --check-prefixes=CHECK,FAST
// RUN: %{ptx} -prec-div=false -prec-sqrt=false -fmad=false | FileCheck %s --check-prefixes=CHECK,EACH
// RUN: %{ptx} -prec-sqrt=true --use_fast_math -ftz=false | FileCheck %s --check-prefixes=CHECK,MIXED

// CHECK-LABEL: .entry root
// EXACT: sqrt.rn.f32
// FAST: sqrt.approx.ftz.f32
// EACH: sqrt.approx.f32
// MIXED: sqrt.rn.f32
extern "C" __global__ void root(float *x) { *x = sqrtf(*x); }

// CHECK-LABEL: .entry quotient
// EXACT: div.rn.f32
// FAST: div.approx.ftz.f32
// EACH: div.full.f32
extern "C" __global__ void quotient(float *x) { *x /= x[1]; }

// CHECK-LABEL: .entry product
// EXACT: fma.rn.f32
// FAST: fma.rn.ftz.f32
// EACH: mul.rn.f32
extern "C" __global__ void product(float *x) { *x += x[1] * x[2]; }

// CHECK-LABEL: .entry power
// EXACT: fma
// FAST-NOT: fma
// FAST: lg2.approx.ftz.f32
// FAST-NOT: fma
// FAST: ex2.approx.ftz.f32
// FAST-NOT: fma
// FAST: ex2.approx.ftz.f32
extern "C" __global__ void power(float *x) { *x = expf(powf(*x, x[1])); }

// Even fast math keeps NaNs.
// CHECK-LABEL: .entry is_nan
// CHECK: setp.{{nan|neu}}
extern "C" __global__ void is_nan(float *x) { *x = *x != *x; }
