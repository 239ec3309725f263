// Every accumulation is explained at its source line, in opt's remarks, in YAML and by print<shadowopt>.
// RUN: %kernels %s %t --clang=-gline-tables-only --options always-plain,no-match
// DEFINE: %{opt} = %opt -passes='shadowopt<always-plain;no-match;full-remarks>' %t.ll -disable-output
// RUN: %{opt} 2>&1 | count 0
// RUN: %{opt} -pass-remarks=shadowopt 2>&1 | %python %S/../tools/Inputs/unwrap.py | FileCheck %s --check-prefix=DONE --implicit-check-not='stays atomic'
// RUN: %{opt} -pass-remarks-missed=shadowopt 2>&1 | %python %S/../tools/Inputs/unwrap.py | FileCheck %s --check-prefix=KEPT --implicit-check-not=remark:
// RUN: %{opt} -pass-remarks-output=%t.yaml && FileCheck %s --check-prefix=YAML < %t.yaml
// RUN: %opt -passes='print<shadowopt>' %t.ll -S -o %t.printed.ll 2>&1 | FileCheck %s --check-prefix=TABLE
// RUN: opt %t.ll -S | diff - %t.printed.ll

// RUN: not %opt -passes='shadowopt<no-plane>' %t.ll -disable-output 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: unknown option 'no-plane'; the valid options are always-plain, {{.*}}no-plain,
#include "kernels.cuh"

// EXPECT: plain
KERNEL explained(float *d, int pitch) {
  // DONE: remarks.cu:[[# @LINE + 6]]:{{.*}}plain update{{.*}}1 <= pitch
  // YAML: --- !Passed
  // YAML: Name: plain
  // YAML: Line: [[# @LINE + 3]],
  // TABLE: kernel explained (
  // TABLE: remarks.cu:[[# @LINE + 1]] d:
  __atomic_fetch_add(&d[global_x() * pitch], 1.0f, __ATOMIC_RELAXED);
}

// EXPECT: data-dependent
KERNEL blocked(const int *keys, float *d) {
  // KEPT: remark: {{.*}}remarks.cu:[[# @LINE + 6]]:{{.*}}read from memory{{.*}}shadowopt::unique
  // YAML: --- !Missed
  // YAML: Name: data-dependent
  // YAML: Line: [[# @LINE + 3]],
  // TABLE: kernel blocked (
  // TABLE: remarks.cu:[[# @LINE + 1]] d:
  __atomic_fetch_add(&d[keys[global_x()]], 1.0f, __ATOMIC_RELAXED);
}
