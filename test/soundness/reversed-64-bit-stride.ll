; A size_t grid-stride loop, reversed. Its trip count is a quotient, which must stay known once the loop is batched.
; RUN: cp %s %t.ll && %{check} --options always-plain | FileCheck %s
; LAUNCH: {"kernel": "k", "grid": 2, "block": 5, "exact": true, "args": [
; LAUNCH:   {"name": "d", "type": "f32", "count": 187, "fill": "whole"},
; LAUNCH:   {"name": "n", "type": "i64", "value": 187}]}
; CHECK: guard: passed
; CHECK: atomics: 187 before, 0 after
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %d, i64 noundef %n) "target-cpu"="sm_90" {
entry:
  %thread.32 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %size.32 = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %block.32 = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %blocks.32 = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %thread = zext i32 %thread.32 to i64
  %size = zext i32 %size.32 to i64
  %block = zext i32 %block.32 to i64
  %blocks = zext i32 %blocks.32 to i64
  %before = mul i64 %size, %block
  %first = add i64 %thread, %before
  %stride = mul i64 %blocks, %size
  %runs = icmp ult i64 %first, %n
  br i1 %runs, label %count, label %exit
count:
  %end = add i64 %n, -1
  %room = sub i64 %end, %first
  %last = udiv i64 %room, %stride
  br label %loop
loop:
  %trip = phi i64 [ %last, %count ], [ %next, %loop ]
  %passed = mul i64 %trip, %stride
  %i = add i64 %passed, %first
  %slot = getelementptr inbounds float, ptr %d, i64 %i
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  %next = add nsw i64 %trip, -1
  %again = icmp ne i64 %trip, 0
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
