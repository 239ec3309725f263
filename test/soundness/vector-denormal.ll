; The code generator makes a loop of a vector atomic, which keeps denormals. So must its parts, and so must the side
; that fails the guard.
; RUN: %kernels %s %t --options always-plain
; RUN: %kernels %s %t --options always-plain,no-reassociate --case EXACT
; RUN: %kernels %s %t --options no-swap-loops --case WHOLE
target triple = "nvptx64-nvidia-cuda"

; EXPECT: split-vectors plain
; EXACT-EXPECT: plain
; WHOLE-EXPECT: !vector
; PASSES: block=32
; FAILS: block=8,4
; ALWAYS: d=zero x=1e-42,3e-42
define ptx_kernel void @pair(ptr noalias %d, ptr noalias %x) #0 {
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = mul i32 %block, %size
  %index = add i32 %first, %thread
  %from = getelementptr <2 x float>, ptr %x, i32 %index
  %to = getelementptr <2 x float>, ptr %d, i32 %index
  %addend = load <2 x float>, ptr %from
  %old = atomicrmw fadd ptr %to, <2 x float> %addend monotonic
  ret void
}

; EXPECT: split-vectors
; ALWAYS: d=zero x=1e-42,3e-42
define ptx_kernel void @contended(ptr noalias %d, ptr noalias %x) #0 {
  %addend = load <2 x float>, ptr %x
  %old = atomicrmw fadd ptr %d, <2 x float> %addend monotonic
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83" }
