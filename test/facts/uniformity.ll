; Over which threads control and values are the same, and what surely follows a block.
; RUN: %shadowopt %s --print-facts -o /dev/null 2>&1 | FileCheck %s
target triple = "nvptx64-nvidia-cuda"

; Every path from `inner` to the end passes `latch`, but perhaps on another trip.
; CHECK-LABEL: ; restarted after
; CHECK: inner: runs per thread, loop inner, follower done
; CHECK: update of 4 bytes, global, per thread, at 4*trip(inner) + d
define ptx_kernel void @restarted(ptr %d, i32 %n) {
entry:
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br label %outer
outer:
  %total.in = phi i32 [ 0, %entry ], [ %total.next, %restart ]
  br label %inner
inner:
  %k = phi i32 [ 0, %outer ], [ %next, %latch ]
  %total = phi i32 [ %total.in, %outer ], [ %total.next, %latch ]
  %slot = getelementptr float, ptr %d, i32 %k
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  %total.next = add i32 %total, 1
  %again = icmp eq i32 %k, %id
  br i1 %again, label %restart, label %latch
restart:
  call void @llvm.nvvm.membar.gl()
  br label %outer
latch:
  call void @llvm.nvvm.membar.cta()
  %next = add nsw i32 %k, 1
  %more = icmp slt i32 %total.next, %n
  br i1 %more, label %inner, label %done
done:
  ret void
}

; CHECK-LABEL: ; restarted_together after
; CHECK: inner: runs per block, loop inner, follower done
; CHECK: update of 4 bytes, global, per block, at 4*trip(inner) + d
define ptx_kernel void @restarted_together(ptr %d, i32 %n) {
entry:
  %id = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  br label %outer
outer:
  %total.in = phi i32 [ 0, %entry ], [ %total.next, %restart ]
  br label %inner
inner:
  %k = phi i32 [ 0, %outer ], [ %next, %latch ]
  %total = phi i32 [ %total.in, %outer ], [ %total.next, %latch ]
  %slot = getelementptr float, ptr %d, i32 %k
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  %total.next = add i32 %total, 1
  %again = icmp eq i32 %k, %id
  br i1 %again, label %restart, label %latch
restart:
  call void @llvm.nvvm.membar.gl()
  br label %outer
latch:
  call void @llvm.nvvm.membar.cta()
  %next = add nsw i32 %k, 1
  %more = icmp slt i32 %total.next, %n
  br i1 %more, label %inner, label %done
done:
  ret void
}

; CHECK-LABEL: ; in_turns after
; CHECK: update of 4 bytes, global, per thread, at 4*k + d
define ptx_kernel void @in_turns(ptr %shift, ptr %d) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %waits = icmp ult i32 %t, 16
  br i1 %waits, label %wait, label %read
wait:
  call void @llvm.nvvm.bar.warp.sync(i32 -1)
  br label %read
read:
  %k = load i32, ptr %shift
  %slot = getelementptr float, ptr %d, i32 %k
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  ret void
}

; CHECK-LABEL: ; together after
; CHECK: update of 4 bytes, global, per block, at 4*k + d
define ptx_kernel void @together(ptr %shift, ptr %d) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %waits = icmp ult i32 %t, 16
  br i1 %waits, label %wait, label %read
wait:
  call void @llvm.nvvm.bar.warp.sync(i32 -1)
  br label %read
read:
  %k = load i32, ptr %shift
  %slot = getelementptr float, ptr %d, i32 %k
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  ret void
}

; CHECK-LABEL: ; never_written after
; CHECK: update of 4 bytes, global, per block, at 4*k + d
define ptx_kernel void @never_written(ptr noalias readonly %shift, ptr %d) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %waits = icmp ult i32 %t, 16
  br i1 %waits, label %wait, label %read
wait:
  call void @llvm.nvvm.bar.warp.sync(i32 -1)
  br label %read
read:
  %k = load i32, ptr %shift
  %slot = getelementptr float, ptr %d, i32 %k
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare void @llvm.nvvm.bar.warp.sync(i32)
declare void @llvm.nvvm.membar.gl()
declare void @llvm.nvvm.membar.cta()
