; Every way out of the loop leads through the second update, yet some trips skip it. The first cannot wait for it.
; RUN: cp %s %t.ll && %{check}
; LAUNCH: {"kernel": "k", "grid": 1, "block": 1, "exact": true, "args": [
; LAUNCH:   {"name": "d", "type": "f32", "count": 64, "fill": "zero"},
; LAUNCH:   {"name": "skips", "type": "i32", "values": [1, 0, 1, 1, 0, 0, 0, 0]},
; LAUNCH:   {"name": "ends", "type": "i32", "values": [0, 0, 0, 0, 0, 1, 1, 1]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr noalias %d, ptr noalias %skips, ptr noalias %ends) "target-cpu"="sm_90" {
entry:
  br label %loop
loop:
  %t = phi i64 [ 0, %entry ], [ %next, %latch ]
  %slot = getelementptr float, ptr %d, i64 %t
  %first = atomicrmw fadd ptr %slot, float 1.0 monotonic
  %skip.at = getelementptr i32, ptr %skips, i64 %t
  %skip = load i32, ptr %skip.at
  %stays = icmp eq i32 %skip, 0
  br i1 %stays, label %more, label %latch
more:
  %second = atomicrmw fadd ptr %slot, float 2.0 monotonic
  %end.at = getelementptr i32, ptr %ends, i64 %t
  %end = load i32, ptr %end.at
  %goes = icmp eq i32 %end, 0
  br i1 %goes, label %latch, label %exit
latch:
  %next = add i64 %t, 1
  br label %loop
exit:
  ret void
}
