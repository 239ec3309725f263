; Two slots of one key whose distance overflows a polynomial's coefficient. No launch is valid, but the IR is.
; RUN: %shadowopt %s -o %t.ll --no-block-sum --report=table | FileCheck %s
; CHECK: 2 of 2 accumulations rewritten
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @far(ptr %d, ptr noalias %keys) "target-cpu"="sm_90" {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %own = getelementptr i32, ptr %keys, i32 %thread
  %key = load i32, ptr %own
  %middle = getelementptr float, ptr %d, i32 %key
  %high = getelementptr i8, ptr %middle, i64 5000000000000000000
  %low = getelementptr i8, ptr %middle, i64 -5000000000000000000
  atomicrmw fadd ptr %high, float 1.0 monotonic
  atomicrmw fadd ptr %low, float 1.0 monotonic
  ret void
}
