// An adjoint that is added to a parameter passed by value is lost, unless the kernel reads the sum.
// RUN: %named lost-adjoint.cu -emit-llvm -o %t.ll
// RUN: %shadowopt %t.ll -o /dev/null 2>&1 | %python %inputs/unwrap.py | FileCheck %s --implicit-check-not=warning
// RUN: %shadowopt %t.ll -o /dev/null --no-lost-adjoints 2>&1 | count 0
// RUN: %device -O3 -S -I%source/test/Inputs %s -o /dev/null -fpass-plugin=%plugin 2>&1 | grep -c "Wpass-failed=shadowopt" | grep -x 3

// As Enzyme emits it, for a functor with a scalar field:
// RUN: %shadowopt %forms/functor.ll --report | %screen 24 | FileCheck %s --check-prefix=FUNCTOR
// FUNCTOR: warning {{.*}}an adjoint is lost
// FUNCTOR: next pass a pointer to it
#include "kernels.cuh"

struct Model {
  float rate, bias, *weights;
};

// CHECK: warning: in kernel scalar: {{.*}}an adjoint is lost: it is added to each thread's own copy of d_a,
KERNEL scalar(const float *x, float d_a) { add(&d_a, x[global_x()]); }

// CHECK: warning: in kernel field: {{.*}}own copy of d_model,
KERNEL field(const float *x, Model d_model) {
  add(&d_model.rate, x[global_x()]);
  add(&d_model.weights[global_x()], d_model.bias);
}

// CHECK: warning: in kernel copied: {{.*}}own copy of d_model,
KERNEL copied(const float *x, Model d_model) {
  Model own = d_model;
  add(&own.bias, x[global_x()]);
}

KERNEL read_afterwards(const float *x, Model d_model, float *d_rate) {
  add(&d_model.rate, x[global_x()]);
  add(d_rate, d_model.rate);
}

extern "C" __device__ void keep(float *sum);
KERNEL handed_on(const float *x, float d_a) {
  add(&d_a, x[global_x()]);
  keep(&d_a);
}

KERNEL discarded(const float *x) {
  float d_a = 0;
  add(&d_a, x[global_x()]);
}
