; RUN: split-file %s %t
; RUN: %shadowopt %t/in.ll -o %t/out.ll
; RUN: FileCheck %s --implicit-check-not=shadowopt.indivisible < %t/out.ll
; RUN: %shadowopt check %t/in.ll --launch %t/launch.json
; RUN: %llc -mcpu=sm_90 -mattr=+ptx83 %t/out.ll -o %t/out.ptx
; RUN: not grep __atomic %t/out.ptx
; RUN: %if ptxas %{ ptxas -arch=sm_90 %t/out.ptx -o %t/out.cubin %}

; CHECK-LABEL: @floats(
; CHECK-NOT: atomicrmw fadd {{.*}} x float>
; CHECK: red.global.add.v4.f32
; CHECK-LABEL: @doubles_used(
; CHECK-COUNT-4: atomicrmw fadd ptr %{{.*}}, double
; CHECK-LABEL: @halves_subtracted(
; CHECK: red.global.add.noftz.f16x2
; The result would show a pair that is half updated.
; CHECK-LABEL: @pair_used(
; CHECK: atomicrmw fadd ptr %{{.*}}, <2 x float>
; So could a caller's other threads.
; CHECK-LABEL: @device_function(
; CHECK: atomicrmw fadd ptr %{{.*}}, <2 x float>
; CHECK: atomicrmw fadd ptr %{{.*}}, <2 x float>

;--- in.ll
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @floats(ptr %sum, ptr %x) #0 {
  %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr <8 x float>, ptr %x, i32 %i
  %v = load <8 x float>, ptr %from
  %row = udiv i32 %i, 2
  %to = getelementptr <8 x float>, ptr %sum, i32 %row
  atomicrmw fadd ptr %to, <8 x float> %v monotonic, align 4
  ret void
}

define ptx_kernel void @doubles_used(ptr %sum, ptr %x) #0 {
  %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr <4 x double>, ptr %x, i32 %i
  %to = getelementptr <4 x double>, ptr %sum, i32 %i
  %v = load <4 x double>, ptr %from
  %old = atomicrmw fadd ptr %to, <4 x double> %v seq_cst
  store <4 x double> %old, ptr %from
  ret void
}

define ptx_kernel void @halves_subtracted(ptr %sum, ptr %x) #0 {
  %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr <2 x half>, ptr %x, i32 %i
  %v = load <2 x half>, ptr %from
  %row = udiv i32 %i, 2
  %to = getelementptr <2 x half>, ptr %sum, i32 %row
  atomicrmw fsub ptr %to, <2 x half> %v monotonic
  ret void
}

define ptx_kernel void @pair_used(ptr %sum, ptr %x) #0 {
  %old = atomicrmw fadd ptr %sum, <2 x float> <float 1.0, float 1.0> monotonic
  %a = extractelement <2 x float> %old, i32 0
  %b = extractelement <2 x float> %old, i32 1
  %gap = fsub float %a, %b
  %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %to = getelementptr float, ptr %x, i32 %i
  store float %gap, ptr %to
  ret void
}

define void @device_function(ptr %sum, ptr %other, <2 x float> %v) #0 {
  atomicrmw fadd ptr %sum, <2 x float> %v monotonic
  atomicrmw fadd ptr %other, <2 x float> %v monotonic
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83" }

;--- launch.json
{"exact": true, "grid": 1, "block": 70, "launches": [
  {"kernel": "floats", "grid": 2, "args": [{"name": "a", "type": "f32", "count": 600, "fill": "whole"},
                                           {"name": "b", "type": "f32", "count": 600, "fill": "whole"}]},
  {"kernel": "floats", "block": [5, 3], "args": [{"name": "a1", "alias": "a", "offset": 1}, {"name": "b1", "alias": "b"}]},
  {"kernel": "doubles_used", "args": [{"name": "c", "type": "f64", "count": 600, "fill": "whole"},
                                      {"name": "d", "type": "f64", "count": 600, "fill": "whole"}]},
  {"kernel": "halves_subtracted", "args": [{"name": "e", "type": "f16", "count": 600, "fill": "whole"},
                                           {"name": "f", "type": "f16", "count": 600, "fill": "whole"}]},
  {"kernel": "pair_used", "args": [{"name": "g", "type": "f32", "count": 2, "fill": "whole"},
                                   {"name": "h", "type": "f32", "count": 70, "fill": "whole"}]}]}
