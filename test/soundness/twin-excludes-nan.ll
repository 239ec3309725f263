; The forward call is poison where the reverse one gives a NaN, which its user tests for.
; RUN: cp %s %t.ll && %{check}
;
; Without the attribute the two are twins.
; RUN: sed "s/call nofpclass(nan)/call/" %s | %shadowopt --report=table | grep "applied *remember"
; LAUNCH: {"kernel": "k", "grid": 1, "block": 1, "args": [
; LAUNCH:   {"name": "x", "type": "f64", "values": [0, 1]},
; LAUNCH:   {"name": "y", "type": "f64", "values": [0]},
; LAUNCH:   {"name": "d", "type": "f64", "values": [0]},
; LAUNCH:   {"name": "n", "type": "i32", "value": 1}]}
target triple = "nvptx64-nvidia-cuda"

declare double @__nv_fmod(double, double) memory(none) nounwind
attributes #0 = {"target-cpu"="sm_90" "target-features"="+ptx83"}

define ptx_kernel void @k(ptr noalias %x, ptr noalias %y, ptr noalias %d, i32 %n) #0 {
entry:
  %v = load double, ptr %x
  %c = icmp ne i32 %n, 0
  br i1 %c, label %fwd, label %mid
fwd:
  %a = call nofpclass(nan) double @__nv_fmod(double 7.0, double %v)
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
  %b = call double @__nv_fmod(double 7.0, double %v)
  %u = fcmp uno double %b, 0.0
  %r = select i1 %u, double 1.0, double 2.0
  %o = atomicrmw fadd ptr %d, double %r monotonic
  br label %end
end:
  ret void
}
