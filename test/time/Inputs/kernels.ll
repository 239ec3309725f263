; Each rewrite of `sum` leaves a word in the PTX for the mock driver to find: warp-sum leaves shfl, block-sum
; .shared, and seed prmt.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@llvm.compiler.used = appending global [2 x ptr] [ptr @tape, ptr @copy], section "llvm.metadata"

define ptx_kernel void @sum(ptr noalias %total, ptr noalias %seed) #0 {
  %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %at = getelementptr inbounds float, ptr %seed, i32 %i
  %value = load float, ptr %at
  store float 0.0, ptr %at
  %old = atomicrmw fadd ptr %total, float %value monotonic
  ret void
}

define ptx_kernel void @_ZN5outer5otherEPfS0_(ptr noalias %total, ptr noalias %seed) #0 {
  %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %at = getelementptr inbounds float, ptr %seed, i32 %i
  %value = load float, ptr %at
  %old = atomicrmw fadd ptr %total, float %value monotonic
  ret void
}

define ptx_kernel void @tape(ptr noalias %total, ptr noalias %seed) #0 {
  %tape = call ptr @malloc(i64 64)
  store ptr %tape, ptr %seed
  %old = atomicrmw fadd ptr %total, float 1.0 monotonic
  ret void
}

define internal ptx_kernel void @copy(ptr noalias %total, ptr noalias %seed) #0 {
  %value = load float, ptr %seed
  store float %value, ptr %total
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare ptr @malloc(i64)

attributes #0 = { "target-cpu"="sm_80" "target-features"="+ptx78,+sm_80" }
