; Pieces of inline PTX that talk through a carry or a register keep their effects, and so their order.
; RUN: %shadowopt %s -o %t.ll && FileCheck %s < %t.ll
target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: define {{.*}} @talks(
; CHECK: asm sideeffect "add.cc.u32
; CHECK: asm sideeffect "addc.u32
; CHECK: asm sideeffect "mov.u32 shared_name
; CHECK: asm sideeffect "mov.u32 $0, shared_name
; CHECK: asm sideeffect "mov.u32 $0, %clock
; CHECK: asm "xor.b32
; CHECK: shfl
define ptx_kernel void @talks(ptr %d, ptr %out, i32 %n) #0 {
  %low = call i32 asm sideeffect "add.cc.u32 $0, $1, -1;", "=r,r"(i32 %n)
  %high = call i32 asm sideeffect "addc.u32 $0, 0, 0;", "=r"()
  call void asm sideeffect "mov.u32 shared_name, $0;", "r"(i32 %high)
  %again = call i32 asm sideeffect "mov.u32 $0, shared_name;", "=r"()
  %time = call i32 asm sideeffect "mov.u32 $0, %clock;", "=r"()
  %both = call i32 asm sideeffect "xor.b32 $0, $1, $2;", "=r,r,r"(i32 %again, i32 %time)
  %v = uitofp i32 %both to float
  %x = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %w = uitofp i32 %x to float
  %sum = fadd float %v, %w
  %old = atomicrmw fadd ptr %d, float %sum monotonic
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83" }
