; The forward comparison is poison for a negative n, and the reverse one is not.
; REQUIRES: llvm-22
; RUN: cp %s %t.ll && %{check}
; LAUNCH: {"kernel": "k", "grid": 1, "block": 1, "args": [
; LAUNCH:   {"name": "x", "type": "f64", "values": [0, 1]},
; LAUNCH:   {"name": "y", "type": "f64", "values": [0]},
; LAUNCH:   {"name": "d", "type": "f64", "values": [0]},
; LAUNCH:   {"name": "n", "type": "i32", "value": -1}]}
target triple = "nvptx64-nvidia-cuda"

declare double @__nv_fmod(double, double) memory(none) nounwind
attributes #0 = {"target-cpu"="sm_90" "target-features"="+ptx83"}

define ptx_kernel void @k(ptr noalias %x, ptr noalias %y, ptr noalias %d, i32 %n) #0 {
entry:
  %v = load double, ptr %x
  %c = icmp ne i32 %n, 0
  br i1 %c, label %fwd, label %mid
fwd:
  %t = icmp samesign ult i32 %n, 5
  %s = select i1 %t, double %v, double 3.0
  %a = call double @__nv_fmod(double 7.0, double %s)
  %ok = fcmp une double %v, 0.0
  %z = select i1 %ok, double %a, double 1.0
  store volatile double %z, ptr %y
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
  %t2 = icmp ult i32 %n, 5
  %s2 = select i1 %t2, double %v, double 3.0
  %b = call double @__nv_fmod(double 7.0, double %s2)
  %r = fadd double %b, 1.0
  %o = atomicrmw fadd ptr %d, double %r monotonic
  br label %end
end:
  ret void
}
