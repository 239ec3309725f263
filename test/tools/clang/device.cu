// The plugin inside clang, with no CUDA toolkit: remarks, options, and what it must leave alone.

// DEFINE: %{compile} = %device -O3 -fpass-plugin=%plugin -S %s
// RUN: %device -O3 -S %s -o %t.before.ptx
// RUN: %{compile} -o %t.ptx 2>&1 | count 0
// RUN: not diff %t.before.ptx %t.ptx > /dev/null

// RUN: %{compile} -o /dev/null -Rpass=shadowopt 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: %{compile} -o /dev/null -fsave-optimization-record -foptimization-record-file=%t.yaml \
// RUN:   -foptimization-record-passes=shadowopt
// RUN: cat %t.yaml* | FileCheck %s --check-prefix=YAML

// Options come from the command line or from the environment.
// DEFINE: %{options} = -fplugin=%plugin -mllvm -shadowopt-options
// RUN: %{compile} -o %t.flag.ptx %{options}=always-plain,no-reassociate -Rpass-missed=shadowopt 2>&1 \
// RUN:   | %python %inputs/unwrap.py | FileCheck %s --check-prefix=MISSED
// RUN: not diff %t.ptx %t.flag.ptx > /dev/null
// RUN: env SHADOWOPT_OPTIONS=always-plain,no-reassociate %{compile} -o - | diff - %t.flag.ptx
// RUN: not %{compile} -o /dev/null %{options}=nonsense 2>&1 | FileCheck %s --check-prefix=BAD
// RUN: not env SHADOWOPT_OPTIONS=nonsense %{compile} -o /dev/null 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: error: {{.*}}nonsense{{.*}}always-plain
// BAD-NOT: PLEASE submit a bug report

// At -O0 every function is optnone.
// RUN: %device -O0 -S %s -o %t.O0.ptx
// RUN: %{compile} -O0 -o - -Rpass-missed=shadowopt 2> %t.O0.txt > /dev/null
// RUN: %{compile} -O0 -o - | diff - %t.O0.ptx
// RUN: %python %inputs/unwrap.py < %t.O0.txt | FileCheck %s --check-prefix=OPTNONE
// OPTNONE: remark: {{.*}}optnone

// The host half is the same with and without the plugin.
// DEFINE: %{host} = %clang -x cuda --cuda-host-only -cuid=0 %bare -O3 -S -emit-llvm %s
// RUN: %{host} -o %t.host.ll
// RUN: grep 'atomicrmw fadd' %t.host.ll
// RUN: %{host} -fpass-plugin=%plugin -o - | diff - %t.host.ll

#include "prelude.cuh"

// What clang's host half refers to, whichever toolkit it assumes.
struct dim3 {
  unsigned x, y, z;
};
extern "C" int cudaConfigureCall(dim3, dim3, unsigned long = 0, void * = 0);
extern "C" int __cudaPushCallConfiguration(dim3, dim3, unsigned long = 0, void * = 0);
extern "C" int cudaLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);

KERNEL gradient(float *d_x, float *d_y, float *d_w) {
  int i = global_x();
  float seed = d_y[i];
  // REMARK: device.cu:[[# @LINE + 5]]:{{[0-9]+}}: remark: {{.*}} [-Rpass=shadowopt]
  // YAML: --- !Passed
  // YAML-NEXT: Pass: shadowopt
  // YAML: Line: [[# @LINE + 2]],
  // YAML: Function: gradient
  d_y[i] = 0;
  __nvvm_atom_add_gen_f(&d_x[i], seed);
  // MISSED: device.cu:[[# @LINE + 1]]:{{[0-9]+}}: remark: {{.*}} [-Rpass-missed=shadowopt]
  __nvvm_atom_add_gen_f(d_w, seed);
}

void host_total(float *sum, float x) { __atomic_fetch_add(sum, x, __ATOMIC_RELAXED); }
