; Files compiled with and without -fgpu-flush-denormals-to-zero were linked. Inlined, the callee's product would flush.
; RUN: %kernels %s %t --options always-plain
target triple = "nvptx64-nvidia-cuda"

define float @keeping(float %value) {
  %scaled = fmul float %value, 0x4630000000000000
  ret float %scaled
}

define void @flushing(ptr %slot, float %value) #0 {
  %old = atomicrmw fadd ptr %slot, float %value monotonic
  ret void
}

; EXPECT: plain
; ALWAYS: d=zero x=1e-40, grid=1 block=1
define ptx_kernel void @k(ptr noalias %d, ptr noalias %x) #0 {
  %value = load float, ptr %x
  %scaled = call float @keeping(float %value) memory(none) nounwind willreturn
  call void @flushing(ptr %d, float %scaled)
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
