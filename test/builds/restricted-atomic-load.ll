; The code generator has no ld.global.nc for an atomic load, by which Enzyme reverses an atomicAdd.
; RUN: %shadowopt %s --arch=sm_90 --emit=ptx | FileCheck %s
target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: .entry direct(
; CHECK: {{ld.(volatile|relaxed)}}
; CHECK: ld.global.nc
define ptx_kernel void @direct(ptr noalias readonly %d_loss, ptr noalias readonly %x, ptr noalias %out) {
  %seed = load atomic float, ptr %d_loss monotonic, align 4
  %value = load float, ptr %x
  %product = fmul float %seed, %value
  store float %product, ptr %out
  ret void
}

define internal float @read(ptr %p) noinline {
  %seed = load atomic float, ptr %p monotonic, align 4
  ret float %seed
}

; The load comes into the kernel only as the pass inlines it.
; CHECK-LABEL: .entry inlined(
; CHECK: {{ld.(volatile|relaxed)}}
; CHECK: shfl
define ptx_kernel void @inlined(ptr noalias readonly %d_loss, ptr noalias %d_w) {
  %seed = call float @read(ptr %d_loss)
  %old = atomicrmw fadd ptr %d_w, float %seed monotonic
  ret void
}
