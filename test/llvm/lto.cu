// In a build with LTO each kernel is rewritten once, whether the plugin is in the compiles, the link or both.

// RUN: rm -rf %t && mkdir %t && cd %t
// DEFINE: %{remarks} = -Rpass=shadowopt -Rpass-missed=shadowopt -fno-caret-diagnostics
// DEFINE: %{kind} =
// DEFINE: %{plugin} =
// DEFINE: %{compile} = %{device} -fgpu-rdc -Xclang -flto=%{kind} -Xclang -flto-unit -emit-llvm -c %{plugin} %s
// DEFINE: %{link} = %lto kernels.bc callee.bc -o %{kind} -O3 -mcpu=sm_90 -mattr=+ptx83 -filetype=asm \
// DEFINE:   -save-temps -pass-remarks=shadowopt -r kernels.bc,alone,plx -r kernels.bc,calls_out,plx \
// DEFINE:   -r kernels.bc,accumulate,l -r callee.bc,accumulate,pl
// DEFINE: %{build} = %{compile} -o kernels.bc 2> compile.txt && %{compile} -DCALLEE -o callee.bc 2> /dev/null && \
// DEFINE:   %{link} 2> link.txt
// The simulator compares what the code generator was given with the program in one file.
// RUN: %{device} -S -emit-llvm -DWHOLE %s -o whole.ll
// RUN: sed -n 's|^// LAUNCH: ||p' %s > launch.json
// DEFINE: %{check} = %shadowopt check whole.ll --launch launch.json --against

// REDEFINE: %{kind} = full
// RUN: %{build} && FileCheck %s --check-prefix=AT-LINK < link.txt
// RUN: %{check} full.0.5.precodegen.bc | FileCheck %s --check-prefix=SAME
// REDEFINE: %{kind} = thin
// RUN: %{build} && FileCheck %s --check-prefix=AT-LINK < link.txt
// RUN: %{check} thin.1.5.precodegen.bc | FileCheck %s --check-prefix=SAME

// REDEFINE: %{plugin} = -fpass-plugin=%plugin %{remarks}
// REDEFINE: %{kind} = full
// RUN: %{build} && cat compile.txt link.txt | FileCheck %s --check-prefix=BOTH --implicit-check-not='across the block'
// RUN: %{check} full.0.5.precodegen.bc | FileCheck %s --check-prefix=SAME
// REDEFINE: %{kind} = thin
// RUN: %{build} && cat compile.txt link.txt | FileCheck %s --check-prefix=BOTH --implicit-check-not='across the block'
// RUN: %{check} thin.1.5.precodegen.bc | FileCheck %s --check-prefix=SAME

// Without LTO there is no later run to wait for.
// RUN: %{device} -fgpu-rdc %{plugin} -S %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not='until the link'
// CHECK: across the block

// AT-LINK-COUNT-2: across the block
// AT-LINK-NOT: across the block

// BOTH: across the block
// BOTH: stays atomic until the link
// BOTH: already rewritten
// BOTH: across the block

// SAME: guard: passed
// SAME: atomics: 1536 before, {{[0-9]}} after
// SAME: result: exactly the same and race-free

// LAUNCH: {"exact": true, "launches": [
// LAUNCH:   {"kernel": "alone", "grid": [2], "block": [256], "args": [
// LAUNCH:     {"name": "sum", "type": "f32", "count": 1, "fill": "whole"}, {"name": "values", "type": "f32", "count": 512, "fill": "whole"}]},
// LAUNCH:   {"kernel": "calls_out", "grid": [2], "block": [256], "args": [
// LAUNCH:     {"name": "d_x", "type": "f32", "count": 512, "fill": "whole"}, {"name": "d_w", "type": "f32", "count": 1, "fill": "whole"},
// LAUNCH:     {"name": "x", "type": "f32", "count": 512, "fill": "whole"}]}]}

#include "kernels.cuh"

extern "C" __device__ void accumulate(float *slot, float value);

#if defined(CALLEE) || defined(WHOLE)
extern "C" __device__ void accumulate(float *slot, float value) { add(slot, value); }
#endif

#ifndef CALLEE
KERNEL alone(float *d_w, const float *x) { add(d_w, x[global_x()]); }

KERNEL calls_out(float *d_x, float *d_w, const float *x) {
  float seed = x[global_x()];
  accumulate(&d_x[global_x()], seed);
  add(d_w, seed);
}
#endif
