; Every block of the cluster updates block 0's tile, so a slot for each thread is private only in a grid of one block.
; REQUIRES: llvm-19
; RUN: %shadowopt %s --options always-plain -o %t.ll --report=table 2>&1 | FileCheck %s
; CHECK: gridDim.x == 1
target triple = "nvptx64-nvidia-cuda"

@tile = external addrspace(3) global [0 x float]

define ptx_kernel void @k(ptr %d) "target-cpu"="sm_90" {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %remote = call ptr addrspace(3) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) @tile, i32 0)
  %slot = getelementptr float, ptr addrspace(3) %remote, i32 %thread
  %old = atomicrmw fadd ptr addrspace(3) %slot, float 1.0 monotonic
  ret void
}
