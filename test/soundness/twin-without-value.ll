; A call that returns nothing has no value to keep.
; RUN: %shadowopt %s -o - | FileCheck %s
; CHECK-COUNT-2: call void @__nv_nothing
target triple = "nvptx64-nvidia-cuda"

declare void @__nv_nothing(double)

define ptx_kernel void @k(double %v, ptr %y, ptr %d, i1 %c) {
entry:
  br i1 %c, label %fwd, label %mid
fwd:
  call void @__nv_nothing(double %v)
  br label %mid
mid:
  store volatile double 2.0, ptr %y
  store volatile double 2.0, ptr %y
  store volatile double 2.0, ptr %y
  store volatile double 2.0, ptr %y
  store volatile double 2.0, ptr %y
  store volatile double 2.0, ptr %y
  store volatile double 2.0, ptr %y
  store volatile double 2.0, ptr %y
  store volatile double 2.0, ptr %y
  store volatile double 2.0, ptr %y
  store volatile double 2.0, ptr %y
  store volatile double 2.0, ptr %y
  br i1 %c, label %rev, label %end
rev:
  call void @__nv_nothing(double %v)
  %o = atomicrmw fadd ptr %d, double %v monotonic
  br label %end
end:
  ret void
}
