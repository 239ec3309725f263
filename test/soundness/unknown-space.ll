; An f32 atomic flushes denormals only in global memory. Under no-reassociate, one that may be in either space stays.
; RUN: %kernels %s %t --options always-plain,no-reassociate
target triple = "nvptx64-nvidia-cuda"

@cell = internal addrspace(3) global float undef

; EXPECT: rounding !plain
; LAUNCH: n=0
; LAUNCH: n=1
; ALWAYS: d=zero x=1e-40, grid=1 block=1
define ptx_kernel void @either(ptr noalias %d, ptr noalias %x, ptr noalias %out, i32 %n) {
  store float 0.0, ptr addrspace(3) @cell
  %is_global = icmp eq i32 %n, 0
  %slot = select i1 %is_global, ptr %d, ptr addrspacecast (ptr addrspace(3) @cell to ptr)
  %addend = load float, ptr %x
  %old = atomicrmw fadd ptr %slot, float %addend monotonic
  %total = load float, ptr addrspace(3) @cell
  store float %total, ptr %out
  ret void
}
