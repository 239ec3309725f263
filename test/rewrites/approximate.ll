; Only single-precision divisions and roots whose own flags allow it become approximate.
; RUN: %kernels %s %t --switch approximate --options no-guard
; RUN: FileCheck %s < %t.ptx
target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: .entry allowed(
; CHECK-NOT: {{(div|sqrt)\.rn}}
; EXPECT: approximate
; ALWAYS: x=4,16
define ptx_kernel void @allowed(ptr %x, ptr %d) #0 {
  %value = load float, ptr %x
  %root = call fast float @llvm.sqrt.f32(float %value)
  %twice = fmul fast float %root, 2.0
  %slope = fdiv fast float 3.0, %twice
  %ratio = fdiv afn float %slope, %value
  %old = atomicrmw fadd ptr %d, float %ratio monotonic
  ret void
}

; A square plus a constant is neither zero nor denormal.
; CHECK-LABEL: .entry softened(
; CHECK-NOT: setp.{{.*}}f32
; CHECK: rsqrt.approx.ftz.f32
; CHECK-NOT: setp.{{.*}}f32
; EXPECT: approximate
; ALWAYS: x=0,0
define ptx_kernel void @softened(ptr %x, ptr %d) #0 {
  %value = load float, ptr %x
  %square = fmul float %value, %value
  %radicand = fadd float %square, 4.0
  %root = call fast float @llvm.sqrt.f32(float %radicand)
  %slope = fdiv fast float 3.0, %root
  %is_zero = fcmp fast ueq float %radicand, 0.0
  %addend = select i1 %is_zero, float 0.0, float %slope
  %old = atomicrmw fadd ptr %d, float %addend monotonic
  ret void
}

; CHECK-LABEL: .entry bare(
; CHECK: rsqrt.approx.f32
; EXPECT: approximate
; ALWAYS: x=0,0
define ptx_kernel void @bare(ptr %x, ptr %d) #0 {
  %value = load float, ptr %x
  %square = fmul float %value, %value
  %radicand = fadd float %square, %square
  %root = call fast float @llvm.sqrt.f32(float %radicand)
  %slope = fdiv fast float 3.0, %root
  %is_zero = fcmp fast ueq float %radicand, 0.0
  %addend = select i1 %is_zero, float 0.0, float %slope
  %old = atomicrmw fadd ptr %d, float %addend monotonic
  ret void
}

; CHECK-LABEL: .entry lowered(
; CHECK: rsqrt.approx.f32
; EXPECT: approximate
; ALWAYS: x=0,0
define ptx_kernel void @lowered(ptr %x, ptr %d) #0 {
  %value = load float, ptr %x
  %square = fmul float %value, %value
  %radicand = fadd float %square, %value
  %root = call fast float @llvm.sqrt.f32(float %radicand)
  %slope = fdiv fast float 3.0, %root
  %is_zero = fcmp fast ueq float %radicand, 0.0
  %addend = select i1 %is_zero, float 0.0, float %slope
  %old = atomicrmw fadd ptr %d, float %addend monotonic
  ret void
}

; CHECK-LABEL: .entry exact(
; CHECK: sqrt.rn.f32
; CHECK: div.rn.f32
; EXPECT: !approximate
; ALWAYS: x=4,16
define ptx_kernel void @exact(ptr %x, ptr %d) #0 {
  %value = load float, ptr %x
  %root = call nnan float @llvm.sqrt.f32(float %value)
  %slope = fdiv reassoc float 3.0, %root
  %old = atomicrmw fadd ptr %d, float %slope monotonic
  ret void
}

; EXPECT: !approximate
; ALWAYS: x_f64=4,16
define ptx_kernel void @wide(ptr %x_f64, ptr %d_f64) #0 {
  %value = load double, ptr %x_f64
  %slope = fdiv fast double 3.0, %value
  %old = atomicrmw fadd ptr %d_f64, double %slope monotonic
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83" }
