; Two selects agree wherever both conditions are defined. The first is not, in the threads that ignore its result.
; RUN: cp %s %t.ll && %{check}
; LAUNCH: {"launches": [
; LAUNCH:  {"kernel": "undefined", "grid": 1, "block": 32, "args": [
; LAUNCH:   {"name": "x1", "type": "f64", "count": 32, "fill": "whole"},
; LAUNCH:   {"name": "d1", "type": "f64", "count": 64, "fill": "whole"},
; LAUNCH:   {"name": "n1", "type": "i32", "value": 1}]},
; LAUNCH:  {"kernel": "poisoned", "grid": 1, "block": 32, "args": [
; LAUNCH:   {"name": "x2", "type": "f64", "count": 32, "fill": "whole"},
; LAUNCH:   {"name": "d2", "type": "f64", "count": 64, "fill": "whole"},
; LAUNCH:   {"name": "n2", "type": "i32", "value": 2147483632}]}]}
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @undefined(ptr noalias %x, ptr noalias %d, i32 %n) #0 {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr double, ptr %x, i32 %t
  %a = load double, ptr %from
  %b = load double, ptr %x
  %slot = getelementptr double, ptr %d, i32 %t
  %low = icmp ult i32 %t, 16
  br i1 %low, label %taken, label %after

taken:
  %far = load double, ptr %from
  %test = fcmp ogt double %far, 0.0
  %oldest = atomicrmw fadd ptr %slot, double 1.0 monotonic
  br label %after

after:
  %loose = phi i1 [ %test, %taken ], [ undef, %entry ]
  %firm = phi i1 [ %test, %taken ], [ false, %entry ]
  %first = select i1 %loose, double %a, double %b
  %early = fdiv double %first, 3.0
  %used = select i1 %low, double %early, double 0.0
  %second = select i1 %firm, double %a, double %b
  %late = fdiv double %second, 3.0
  %old = atomicrmw fadd ptr %slot, double %used monotonic
  %next = getelementptr double, ptr %slot, i32 32
  %older = atomicrmw fadd ptr %next, double %late monotonic
  ret void
}

define ptx_kernel void @poisoned(ptr noalias %x, ptr noalias %d, i32 %n) #0 {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr double, ptr %x, i32 %t
  %a = load double, ptr %from
  %b = load double, ptr %x
  %slot = getelementptr double, ptr %d, i32 %t
  %low = icmp ult i32 %t, 16
  %sum = add nsw i32 %t, %n
  %test = icmp sgt i32 %sum, 7
  %loose = and i1 %low, %test
  %firm = select i1 %low, i1 %test, i1 false
  %first = select i1 %loose, double %a, double %b
  %early = fdiv double %first, 3.0
  %used = select i1 %low, double %early, double 0.0
  %second = select i1 %firm, double %a, double %b
  %late = fdiv double %second, 3.0
  %old = atomicrmw fadd ptr %slot, double %used monotonic
  %next = getelementptr double, ptr %slot, i32 32
  %older = atomicrmw fadd ptr %next, double %late monotonic
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
