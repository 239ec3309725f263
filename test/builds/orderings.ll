; No LLVM has ordered loads and stores before sm_70.
; RUN: %shadowopt %s --arch=sm_60 -o %t.ll && FileCheck %s < %t.ll
; RUN: %llc -mcpu=sm_60 %t.ll -o /dev/null
; RUN: %shadowopt %s --arch=sm_90 -o %t.ptx
; RUN: %if ptxas %{ ptxas -c -arch=sm_90 %t.ptx -o %t.cubin %}
; RUN: %shadowopt %s --arch=sm_60 --no-orderings -o - | not grep membar
target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: @device_function(
; CHECK-NEXT: load atomic i32, ptr %p monotonic
; CHECK-NEXT: membar.sys
; CHECK-NEXT: membar.gl
; CHECK-NEXT: store atomic i32 %a, ptr %q syncscope("device") monotonic
; CHECK-NEXT: membar.cta
; CHECK-NEXT: load atomic i32, ptr %p syncscope("block") monotonic
; CHECK-NEXT: membar.cta
; CHECK-NEXT: membar.sys
; CHECK-NEXT: store atomic i32 %b, ptr %q monotonic
define void @device_function(ptr %p, ptr %q) {
  %a = load atomic i32, ptr %p acquire, align 4
  store atomic i32 %a, ptr %q syncscope("device") release, align 4
  %b = load atomic i32, ptr %p syncscope("block") seq_cst, align 4
  store atomic i32 %b, ptr %q seq_cst, align 4
  fence acq_rel
  fence syncscope("singlethread") seq_cst
  ret void
}

; A float that a thread waits for is no adjoint, and nor is the sum itself.
; CHECK-LABEL: @waits(
; CHECK: load atomic float, ptr %flag monotonic
; CHECK-NEXT: membar.sys
define ptx_kernel void @waits(ptr %sum, ptr %flag) {
entry:
  %old = atomicrmw fadd ptr %sum, float 1.0 seq_cst
  br label %spin
spin:
  %seen = load atomic float, ptr %flag seq_cst, align 4
  %twice = fadd float %seen, %seen
  %done = fcmp ogt float %twice, 0.0
  br i1 %done, label %end, label %spin
end:
  ret void
}

; CHECK-LABEL: @reads_sum(
; CHECK: load atomic float, ptr %sum monotonic
; CHECK-NEXT: membar.sys
define ptx_kernel void @reads_sum(ptr %sum, ptr %out) {
  %old = atomicrmw fadd ptr %sum, float 1.0 seq_cst
  %seen = load atomic float, ptr %sum seq_cst, align 4
  store float %seen, ptr %out
  ret void
}
