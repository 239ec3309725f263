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

; What an earlier grid wrote is there only after the wait.
; CHECK-LABEL: define {{.*}} @waits(
; CHECK: griddepcontrol.wait
; CHECK: asm sideeffect "ld.global.nc.f32
define ptx_kernel void @waits(ptr %d, ptr %x) #0 {
  call void asm sideeffect "griddepcontrol.wait;", "~{memory}"()
  %v = call float asm sideeffect "ld.global.nc.f32 $0, [$1];", "=f,l"(ptr %x)
  %old = atomicrmw fadd ptr %d, float %v monotonic
  ret void
}

; A barrier at the end could keep the thread that this one spins for from ever writing.
; CHECK-LABEL: define {{.*}} @spins(
; CHECK-NOT: llvm.nvvm.barrier
; CHECK: shfl
; CHECK-NOT: llvm.nvvm.barrier
; CHECK: {{^}}}
define ptx_kernel void @spins(ptr %d, ptr %flag) #0 {
entry:
  br label %spin
spin:
  %seen = call i32 asm sideeffect "ld.global.cg.u32 $0, [$1];", "=r,l"(ptr %flag)
  %is_set = icmp ne i32 %seen, 0
  br i1 %is_set, label %go, label %spin
go:
  %x = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %v = uitofp i32 %x to float
  %old = atomicrmw fadd ptr %d, float %v monotonic
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83" }
