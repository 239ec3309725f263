; A stride that is extended inside a loop stays there, so that its product is one mul.wide.
; RUN: %shadowopt %s --arch=sm_90 -o %t.ptx && FileCheck %s --implicit-check-not=mul.lo.s64 --implicit-check-not=mad.lo.s64 < %t.ptx
; CHECK: {{mul|mad}}.wide.s32
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @strided(ptr %keys, ptr %d, i32 %stride, i32 %n) {
entry:
  br label %loop
loop:
  %trip = phi i32 [ 0, %entry ], [ %key, %loop ]
  %from = getelementptr i32, ptr %keys, i32 %trip
  %key = load i32, ptr %from
  %long_key = sext i32 %key to i64
  %long_stride = sext i32 %stride to i64
  %offset = mul nsw i64 %long_key, %long_stride
  %slot = getelementptr i8, ptr %d, i64 %offset
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  %more = icmp slt i32 %key, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
