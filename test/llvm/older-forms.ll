; What one of the supported LLVMs has in its IR but not in its C API, or in PTX but not in its code generator.
; RUN: %shadowopt %s -o %t.ptx --ptx-version=8.3 && FileCheck %s < %t.ptx
; RUN: %if ptxas %{ %ptxas -arch=sm_90 %t.ptx -o %t.cubin %}
; RUN: sed -n 's/^; LAUNCH: //p' %s > %t.json && %shadowopt check %s --launch %t.json | grep 'exactly the same'

; LAUNCH: {"exact": true, "launches": [
; LAUNCH:   {"kernel": "wraps", "grid": [1], "block": [64], "args": [
; LAUNCH:     {"name": "d", "type": "f32", "count": 1, "fill": "zero"}, {"name": "counters", "type": "i32", "count": 2, "fill": "zero"}]},
; LAUNCH:   {"kernel": "halves", "grid": [1], "block": [64], "args": [{"name": "d_half", "type": "f16", "count": 1, "fill": "zero"}]}]}

target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; LLVM 18's C API has no name for these counters.
define ptx_kernel void @wraps(ptr %d, ptr %counters) #0 {
  %second = getelementptr i32, ptr %counters, i64 1
  %up = atomicrmw uinc_wrap ptr %counters, i32 9 monotonic
  %down = atomicrmw udec_wrap ptr %second, i32 9 monotonic
  %old = atomicrmw fadd ptr %d, float 1.0 monotonic
  ret void
}

; LLVM 18 would make a loop of this sum as an atomicrmw.
; CHECK-LABEL: .entry halves(
; CHECK-NOT: .cas.
; CHECK: {{(red|atom).*}}.add.noftz.f16
; CHECK-NOT: .cas.
define ptx_kernel void @halves(ptr %d) #0 {
  %old = call i16 asm sideeffect "atom.add.noftz.f16 $0, [$1], $2;", "=h,l,h,~{memory}"(ptr %d, i16 15360)
  ret void
}

; So it would of a warp's sum, and with an add.ftz.bf16 that does not exist.
; CHECK-LABEL: .entry flushing(
; CHECK-NOT: .cas.
; CHECK: {{(red|atom).*}}.add.noftz.bf16
; CHECK-NOT: .cas.
define ptx_kernel void @flushing(ptr %d) #0 "denormal-fp-math-f32"="preserve-sign" {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %seed = uitofp i32 %thread to bfloat
  %old = atomicrmw fadd ptr %d, bfloat %seed monotonic
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
