; A value that is converted from a type which the pass does not follow is not zero for want of inputs.
; RUN: %shadowopt %s | FileCheck %s
; CHECK: fptrunc fp128
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %x, ptr %d) {
  %wide = load fp128, ptr %x
  %addend = fptrunc fp128 %wide to double
  %old = atomicrmw fadd ptr %d, double %addend monotonic
  ret void
}
