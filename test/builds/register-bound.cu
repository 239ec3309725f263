// Rewritten, this kernel could take over 64 registers. Its bound must reach the PTX by every way in.
// RUN: %{plain} %s -emit-llvm -o %t.ll && llvm-as %t.ll -o %t.bc
// RUN: %{plain} %s -fpass-plugin=%plugin -o %t.clang.ptx && FileCheck %s < %t.clang.ptx
// RUN: %{plain} %s -fpass-plugin=%plugin -g -o - | FileCheck %s
// RUN: %opt -passes=shadowopt %t.ll | %{llc} -o %t.opt.ptx && FileCheck %s < %t.opt.ptx
// RUN: %shadowopt %t.ll -o %t.command.ptx && FileCheck %s < %t.command.ptx
// RUN: library-compile %t.bc gradient > %t.library.ptx && FileCheck %s < %t.library.ptx
// CHECK: .entry gradient(
// CHECK: .maxnreg 64

// RUN: %if ptxas %{ %{llc} %t.ll -o %t.ptx %}
// RUN: %if ptxas %{ %{fits} --spills=256 %t.ptx %t.clang.ptx %t.opt.ptx %t.command.ptx %t.library.ptx %}

// With twice the rows, LLVM 22's code would spill under that bound, so it gives up the early loads.
// RUN: %{plain} %s -DROWS=48 -o %t.48.ptx && %{plain} %s -DROWS=48 -fpass-plugin=%plugin -o %t.48.clang.ptx
// RUN: %if ptxas %{ %{fits} --spills=0 %t.48.ptx %t.48.clang.ptx %}

// With no ptxas, or one that fails, the estimates give the same. No file is left behind.
// RUN: %{estimating} %{plain} %s -fpass-plugin=%plugin -o - | FileCheck %s
// RUN: rm -rf "%t a; b" && mkdir "%t a; b"
// RUN: printf '#!/bin/sh\n[ $# = 1 ] || echo asked >> "$0.log"\nexit 1\n' > "%t a; b/ptxas" && chmod +x "%t a; b/ptxas"
// DEFINE: %{broken} = env "TMPDIR=%t a; b" "SHADOWOPT_PTXAS=%t a; b/ptxas" %shadowopt --emit=ptx
// RUN: %{plain} %s -DROWS=48 -emit-llvm -o %t.48.ll
// RUN: %{broken} %t.48.ll --no-ptxas | FileCheck %s
// RUN: %{broken} %corpus/scale.ll --no-fold | FileCheck %s --check-prefix=NONE
// RUN: ls "%t a; b" | count 1
// RUN: %{broken} %t.48.ll | FileCheck %s
// RUN: ls "%t a; b" | count 2 && grep asked "%t a; b/ptxas.log"

// A directive would override the build's own limit.
// RUN: %shadowopt %t.ll --max-registers=48 --emit=ptx | FileCheck %s --check-prefix=NONE
// RUN: %shadowopt %t.ll --max-registers=128 --emit=ptx | FileCheck %s
// RUN: not %shadowopt %t.ll --max-registers=256 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: needs a number of registers from 0 to 255

// So would it the kernel's.
// RUN: %{plain} %s -fpass-plugin=%plugin '-DBOUNDS=launch_bounds(128)' -o - | FileCheck %s --check-prefix=NONE
// NONE: .entry {{.*}}gradient(
// NONE-NOT: {{\.maxnreg|\.maxntid 1024|\.minnctapersm}}
#include "prelude.cuh"

#ifndef ROWS
#define ROWS 24
#endif
#ifndef BOUNDS
#define BOUNDS
#endif

KERNEL __attribute__((BOUNDS)) gradient(float *d_x, float *d_y, int n) {
  int i = global_x();
  if (i >= n) return;
#pragma unroll
  for (int k = 0; k < ROWS; k++) {
    float g = d_y[k * n + i];
    d_y[k * n + i] = 0;
    atomicAdd(&d_x[k * n + i], g * (k + 1));
  }
}
