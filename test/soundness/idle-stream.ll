; The address of a load that never runs is poison. The batched loop may not branch on its alignment.
; RUN: cp %s %t.ll && %{check}
; RUN: %shadowopt %s -o %t.out.ll --report=table 2>&1 | FileCheck %s
; CHECK: batch
; LAUNCH: {"kernel": "k", "grid": 1, "block": 32, "exact": true, "args": [
; LAUNCH:   {"name": "d", "type": "f32", "count": 20, "fill": "whole"},
; LAUNCH:   {"name": "x", "type": "f32", "count": 64, "fill": "whole"},
; LAUNCH:   {"name": "rows", "type": "i32", "count": 32, "fill": "sorted:32"},
; LAUNCH:   {"name": "n", "type": "i64", "value": 20}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr noalias %d, ptr noalias %x, ptr noalias %rows, i64 %n) "target-cpu"="sm_90" {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %is.busy = icmp ult i32 %thread, 20
  br i1 %is.busy, label %find, label %start
find:
  %row.at = getelementptr i32, ptr %rows, i32 %thread
  %found = load i32, ptr %row.at
  br label %start
start:
  %row = phi i32 [ poison, %entry ], [ %found, %find ]
  %first = getelementptr float, ptr %x, i32 %row
  br label %loop
loop:
  %t = phi i64 [ 0, %start ], [ %next, %latch ]
  br i1 %is.busy, label %work, label %latch
work:
  %from = getelementptr float, ptr %first, i64 %t
  %value = load float, ptr %from
  %slot = getelementptr float, ptr %d, i64 %t
  %old = atomicrmw fadd ptr %slot, float %value monotonic
  br label %latch
latch:
  %next = add i64 %t, 1
  %ends = icmp eq i64 %next, %n
  br i1 %ends, label %exit, label %loop
exit:
  ret void
}
