; A stride that is loaded before a loop is extended inside it, so that its product is one mul.wide.
; RUN: %shadowopt %s --arch=sm_90 --no-guard -o %t.ptx
; RUN: FileCheck %s --implicit-check-not=mul.lo.s64 --implicit-check-not=mad.lo.s64 < %t.ptx
; CHECK: {{mul|mad}}.wide.s32
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @loaded_stride(ptr noalias %keys, ptr noalias %d, ptr noalias %view, i32 %n) {
entry:
  %stride = load i32, ptr %view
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
