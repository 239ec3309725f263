; Only divisions and roots whose own flags allow it become approximate.
; RUN: %kernels %s %t --switch approximate --options no-guard
; RUN: FileCheck %s %if llvm-19 %{ --check-prefixes=CHECK,RANGE %} < %t.ptx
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

; The forward sweep's root stays exact, and the quotient does not wait for it.
; CHECK-LABEL: .entry exact_root(
; CHECK-DAG: sqrt.rn.f32
; CHECK-DAG: rsqrt.approx
; EXPECT: approximate
; ALWAYS: x=4,16
define ptx_kernel void @exact_root(ptr %x, ptr %d) #0 {
  %value = load float, ptr %x
  %root = call float @llvm.nvvm.sqrt.rn.f(float %value)
  %twice = fmul fast float %root, 2.0
  %slope = fdiv fast float 3.0, %twice
  %both = fadd float %slope, %root
  %old = atomicrmw fadd ptr %d, float %both monotonic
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

; div.approx gives 0 beyond 2^126, so only a divisor with a bound gets it. LLVM 22 makes its own choice.
; CHECK-LABEL: .entry ranges(
; RANGE: div.full.f32
; RANGE: div.approx.f32
; RANGE: div.full.f32
; ALWAYS: x=1.7014118346046923e38,0
define ptx_kernel void @ranges(ptr %x, ptr %d, i32 %n) #0 {
  %value = load float, ptr %x
  %count = sitofp i32 %n to float
  %scaled = fmul float %count, 0x4770000000000000
  %one = fdiv afn float %value, %value
  %small = fdiv afn float %one, %count
  %tiny = fdiv afn float %small, %scaled
  %sum = fadd float %one, %tiny
  %old = atomicrmw fadd ptr %d, float %sum monotonic
  ret void
}

; Scaling the dividend by 4 would overflow.
; EXPECT: approximate
; ALWAYS: x=1.7014118346046923e38,0 d=zero grid=1 block=1
define ptx_kernel void @large_dividend(ptr %x, ptr %d, i32 %n) #0 {
  %value = load float, ptr %x
  %is_large = icmp sgt i32 %n, 0
  %radicand = select i1 %is_large, float 256.0, float %value
  %root = call fast float @llvm.sqrt.f32(float %radicand)
  %quarter = fmul fast float %root, 0.25
  %slope = fdiv fast float %value, %quarter
  %old = atomicrmw fadd ptr %d, float %slope monotonic
  ret void
}

; CHECK-LABEL: .entry flushing(
; CHECK: {{[^r]}}sqrt.approx.ftz.f32
; EXPECT: approximate
; ALWAYS: x=1e-40,0 d=zero
define ptx_kernel void @flushing(ptr %x, ptr %d) #0 #1 {
  %value = load float, ptr %x
  %root = call afn float @llvm.sqrt.f32(float %value)
  %old = atomicrmw fadd ptr %d, float %root monotonic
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

; EXPECT: approximate
; ALWAYS: x_f64=4,16
define ptx_kernel void @wide(ptr %x_f64, ptr %d_f64) #0 {
  %value = load double, ptr %x_f64
  %slope = fdiv fast double 3.0, %value
  %old = atomicrmw fadd ptr %d_f64, double %slope monotonic
  ret void
}

; Zero over a denormal is still zero, and a denormal over itself one.
; CHECK-LABEL: .entry wide_adjoint(
; CHECK-NOT: div.rn.f64
; CHECK: rcp.approx.ftz.f64
; EXPECT: approximate
; ALWAYS: d_f64=zero grid=1 block=1
; LAUNCH: x_f64=3,0
; LAUNCH: x_f64=3,inf
; LAUNCH: x_f64=0,4.9406564584124654e-324
; LAUNCH: x_f64=4.9406564584124654e-324,4.9406564584124654e-324
; LAUNCH: x_f64=8.98846567431158e307,8.98846567431158e307
; ALWAYS: x_f64=3,16
define ptx_kernel void @wide_adjoint(ptr %x_f64, ptr %d_f64) #0 {
  %adjoint = load double, ptr %x_f64
  %second = getelementptr double, ptr %x_f64, i64 1
  %value = load double, ptr %second
  %slope = fdiv fast double %adjoint, %value
  %old = atomicrmw fadd ptr %d_f64, double %slope monotonic
  ret void
}

; EXPECT: !approximate
; ALWAYS: x_f64=3,16
define ptx_kernel void @wide_and_exact(ptr %x_f64, ptr %d_f64) #0 {
  %adjoint = load double, ptr %x_f64
  %second = getelementptr double, ptr %x_f64, i64 1
  %value = load double, ptr %second
  %slope = fdiv reassoc nsz double %adjoint, %value
  %old = atomicrmw fadd ptr %d_f64, double %slope monotonic
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83" }
attributes #1 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
