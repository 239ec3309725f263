; Each promise takes its tests out of the guard, and together they leave no guard and no atomic.
; RUN: %kernels %s %t --options always-plain
; RUN: FileCheck %s < %t.txt
; RUN: %kernels %s %t --options always-plain,no-guard --case BARE
target triple = "nvptx64-nvidia-cuda"

define internal i32 @global_x() {
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = mul i32 %block, %size
  %i = add i32 %first, %thread
  ret i32 %i
}

define internal void @add_to_both(ptr %d, ptr %e) {
  %i = call i32 @global_x()
  %in_d = getelementptr float, ptr %d, i32 %i
  %old_d = atomicrmw fadd ptr %in_d, float 1.0 monotonic
  %in_e = getelementptr float, ptr %e, i32 %i
  %old_e = atomicrmw fadd ptr %in_e, float 2.0 monotonic
  ret void
}

; CHECK: nothing: note guard:
; CHECK-DAG: blockDim.y == 1
; CHECK-DAG: gridDim.y == 1
; CHECK-DAG: d and e do not overlap
; PASSES: atomics=0
; BARE-EXPECT: !plain missed
define ptx_kernel void @nothing(ptr %d, ptr %e) {
  call void @add_to_both(ptr %d, ptr %e)
  ret void
}

; CHECK: apart: note guard:
; CHECK-NOT: overlap
; CHECK-SAME: {{$}}
; PASSES: atomics=0
; FAILS: block=8,4
define ptx_kernel void @apart(ptr noalias %d, ptr noalias %e) {
  call void @add_to_both(ptr %d, ptr %e)
  ret void
}

; CHECK: shaped: note guard:
; CHECK-NOT: blockDim
; CHECK-SAME: {{$}}
; ALWAYS: block=40
; PASSES: atomics=0
; FAILS: grid=2,2
define ptx_kernel void @shaped(ptr %d, ptr %e) "nvvm.reqntid"="40,1,1" {
  call void @add_to_both(ptr %d, ptr %e)
  ret void
}

; ALWAYS: grid=3 block=40
; EXPECT: plain !guard !atomic
; BARE-EXPECT: plain !guard !atomic
define ptx_kernel void @everything(ptr noalias %d, ptr noalias %e) "nvvm.reqntid"="40,1,1" {
  %width = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %height = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
  %depth = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  %is_short = icmp ule i32 %width, 1000000
  call void @llvm.assume(i1 %is_short)
  %is_flat = icmp eq i32 %height, 1
  call void @llvm.assume(i1 %is_flat)
  %is_thin = icmp eq i32 %depth, 1
  call void @llvm.assume(i1 %is_thin)
  call void @add_to_both(ptr %d, ptr %e)
  ret void
}

; LLVM 19 keeps the block's shape here, and 22 in the attribute.
!nvvm.annotations = !{!0, !1}
!0 = !{ptr @shaped, !"reqntidx", i32 40, !"reqntidy", i32 1, !"reqntidz", i32 1}
!1 = !{ptr @everything, !"reqntidx", i32 40, !"reqntidy", i32 1, !"reqntidz", i32 1}
