; Atomics, inline PTX, aggregates and library calls give the right values. Floats are shown as their bits.

; DEFINE: %{run} = sh %S/Inputs/run %s

target triple = "nvptx64-nvidia-cuda"

@pair = global { i32, [1 x i32] } { i32 5, [1 x i32] [i32 6] }

define i32 @scale(ptr byval({ i32, [1 x i32] }) %s) {
  %p = getelementptr { i32, [1 x i32] }, ptr %s, i32 0, i32 1, i32 0
  %v = load i32, ptr %p
  %w = mul i32 %v, 10
  store i32 %w, ptr %p
  ret i32 %w
}

; RUN: %{run} integer_atomics 1 1 | FileCheck %s --check-prefix=INTEGER-ATOMICS
; INTEGER-ATOMICS: status 0
; INTEGER-ATOMICS: out: 9 3 2 -3 7 5 3 6 -3 -3 6 0 5 0
define ptx_kernel void @integer_atomics(ptr %out, ptr %in) {
  %p0 = getelementptr i32, ptr %out, i32 0
  store i32 6, ptr %p0
  %v0 = atomicrmw add ptr %p0, i32 3 monotonic
  %p1 = getelementptr i32, ptr %out, i32 1
  store i32 6, ptr %p1
  %v1 = atomicrmw sub ptr %p1, i32 3 monotonic
  %p2 = getelementptr i32, ptr %out, i32 2
  store i32 6, ptr %p2
  %v2 = atomicrmw and ptr %p2, i32 3 monotonic
  %p3 = getelementptr i32, ptr %out, i32 3
  store i32 6, ptr %p3
  %v3 = atomicrmw nand ptr %p3, i32 3 monotonic
  %p4 = getelementptr i32, ptr %out, i32 4
  store i32 6, ptr %p4
  %v4 = atomicrmw or ptr %p4, i32 3 monotonic
  %p5 = getelementptr i32, ptr %out, i32 5
  store i32 6, ptr %p5
  %v5 = atomicrmw xor ptr %p5, i32 3 monotonic
  %p6 = getelementptr i32, ptr %out, i32 6
  store i32 6, ptr %p6
  %v6 = atomicrmw xchg ptr %p6, i32 3 monotonic
  %p7 = getelementptr i32, ptr %out, i32 7
  store i32 6, ptr %p7
  %v7 = atomicrmw max ptr %p7, i32 -3 monotonic
  %p8 = getelementptr i32, ptr %out, i32 8
  store i32 6, ptr %p8
  %v8 = atomicrmw min ptr %p8, i32 -3 monotonic
  %p9 = getelementptr i32, ptr %out, i32 9
  store i32 6, ptr %p9
  %v9 = atomicrmw umax ptr %p9, i32 -3 monotonic
  %p10 = getelementptr i32, ptr %out, i32 10
  store i32 6, ptr %p10
  %v10 = atomicrmw umin ptr %p10, i32 -3 monotonic
  %p11 = getelementptr i32, ptr %out, i32 11
  store i32 6, ptr %p11
  %v11 = atomicrmw uinc_wrap ptr %p11, i32 6 monotonic
  %p12 = getelementptr i32, ptr %out, i32 12
  store i32 6, ptr %p12
  %v12 = atomicrmw udec_wrap ptr %p12, i32 9 monotonic
  ret void
}

; 3.0, -4.0, and the pair 4.0 and 8.0.
; RUN: %{run} float_atomics 1 4 | FileCheck %s --check-prefix=FLOAT-ATOMICS
; FLOAT-ATOMICS: atomics: 12 before
; FLOAT-ATOMICS: status 0
; FLOAT-ATOMICS: out: 1077936128 -1065353216 1082130432 1090519040 0
define ptx_kernel void @float_atomics(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x = uitofp i32 %t to float
  %a = atomicrmw fmax ptr %out, float %x monotonic
  %p = getelementptr i32, ptr %out, i32 1
  %c = atomicrmw fsub ptr %p, float 1.0 monotonic
  %q = getelementptr i32, ptr %out, i32 2
  %d = atomicrmw fadd ptr %q, <2 x float> <float 1.0, float 2.0> monotonic
  ret void
}

; The second swap fails on the high half alone.
; RUN: %{run} wide_swap 1 1 | FileCheck %s --check-prefix=WIDE-SWAP
; WIDE-SWAP: status 0
; WIDE-SWAP: out: 5 0 0 1 0
define ptx_kernel void @wide_swap(ptr %out, ptr %in) {
  %a = cmpxchg ptr %out, i128 0, i128 79228162514264337593543950341 monotonic monotonic
  %c = cmpxchg ptr %out, i128 5, i128 7 monotonic monotonic
  ret void
}

; Each counts as one atomic.
; RUN: %{run} vector_red 1 2 | FileCheck %s --check-prefix=VECTOR-RED
; VECTOR-RED: atomics: 4 before
; VECTOR-RED: status 0
; VECTOR-RED: out: 1082130432 1086324736 1086324736 1090519040 0
define ptx_kernel void @vector_red(ptr %out, ptr %in) {
  %p = addrspacecast ptr %out to ptr addrspace(1)
  call void asm sideeffect "red.global.add.v4.f32 [$0], {$1, $2, $3, $4};", "l,f,f,f,f"(ptr addrspace(1) %p, float 1.0, float 2.0, float 3.0, float 4.0)
  call void asm sideeffect "red.global.add.v2.f32 [$0], {$1, $2};", "l,f,f"(ptr addrspace(1) %p, float 1.0, float 1.0)
  ret void
}

; 2.0 and 4.0: 0x44004000 in f16, and 0x40804000 in bf16.
; RUN: %{run} packed_red 1 2 | FileCheck %s --check-prefix=PACKED-RED
; PACKED-RED: status 0
; PACKED-RED: out: 1140867072 1082146816 0
define ptx_kernel void @packed_red(ptr %out, ptr %in) {
  %p = addrspacecast ptr %out to ptr addrspace(1)
  %h = bitcast <2 x half> <half 1.0, half 2.0> to i32
  call void asm sideeffect "red.global.add.noftz.f16x2 [$0], $1;", "l,r"(ptr addrspace(1) %p, i32 %h)
  %q = getelementptr i32, ptr addrspace(1) %p, i32 1
  %g = bitcast <2 x bfloat> <bfloat 1.0, bfloat 2.0> to i32
  call void asm sideeffect "red.global.add.noftz.bf16x2 [$0], $1;", "l,r"(ptr addrspace(1) %q, i32 %g)
  ret void
}

; RUN: %{run} atom 1 1 | FileCheck %s --check-prefix=ATOM
; ATOM: status 0
; ATOM: out: 1073741824 1073741824 0
define ptx_kernel void @atom(ptr %out, ptr %in) {
  store float 1.0, ptr %out
  %old = call { float, float } asm "atom.add.v2.f32 {$0, $1}, [$2], {$3, $4};", "=f,=f,l,f,f"(ptr %out, float 1.0, float 1.0)
  %x = extractvalue { float, float } %old, 0
  %p = getelementptr i32, ptr %out, i32 1
  %a = atomicrmw fadd ptr %p, float %x monotonic
  ret void
}

; RUN: %{run} permute 1 1 | FileCheck %s --check-prefix=PERMUTE
; PERMUTE: status 0
; PERMUTE: out: 0 16909060 1056964608 0
define ptx_kernel void @permute(ptr %out, ptr %in) {
  %z = call i32 asm "prmt.b32 $0, $1, 0, 0x4444;", "=r,r"(i32 -1)
  store i32 %z, ptr %out
  %r = call i32 @llvm.nvvm.prmt(i32 67305985, i32 0, i32 291)
  %p = getelementptr i32, ptr %out, i32 1
  store i32 %r, ptr %p
  %s = call float asm "rsqrt.approx.ftz.f32 $0, $0;", "=f,0"(float 4.0)
  %q = getelementptr i32, ptr %out, i32 2
  store float %s, ptr %q
  ret void
}

; e, 8.0, -2, and 1/3 rounded down and up.
; RUN: %{run} mathematics 1 1 | FileCheck %s --check-prefix=MATHEMATICS
; MATHEMATICS: status 0
; MATHEMATICS: out: 1076754516 1090519040 -2 1051372202 1051372203 0
define ptx_kernel void @mathematics(ptr %out, ptr %in) {
  %v0 = call float @__nv_expf(float 1.0)
  %p0 = getelementptr i32, ptr %out, i32 0
  store float %v0, ptr %p0
  %v1 = call float @__nv_powf(float 2.0, float 3.0)
  %p1 = getelementptr i32, ptr %out, i32 1
  store float %v1, ptr %p1
  %v2 = call i32 @__nv_float2int_rd(float -1.25)
  %p2 = getelementptr i32, ptr %out, i32 2
  store i32 %v2, ptr %p2
  %v3 = call float @llvm.nvvm.div.rm.f(float 1.0, float 3.0)
  %p3 = getelementptr i32, ptr %out, i32 3
  store float %v3, ptr %p3
  %v4 = call float @llvm.nvvm.div.rp.f(float 1.0, float 3.0)
  %p4 = getelementptr i32, ptr %out, i32 4
  store float %v4, ptr %p4
  ret void
}

; RUN: %{run} overlapping_move 1 1 | FileCheck %s --check-prefix=OVERLAPPING-MOVE
; OVERLAPPING-MOVE: status 0
; OVERLAPPING-MOVE: out: 0 0 1 2 3 0
define ptx_kernel void @overlapping_move(ptr %out, ptr %in) {
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %in, i64 16, i1 false)
  %p = getelementptr i32, ptr %out, i32 1
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %out, i64 16, i1 false)
  ret void
}

; The callee changes its own copy.
; RUN: %{run} by_value 1 1 | FileCheck %s --check-prefix=BY-VALUE
; BY-VALUE: status 0
; BY-VALUE: out: 5 6 60 0
define ptx_kernel void @by_value(ptr %out, ptr %in) {
  %s = load { i32, [1 x i32] }, ptr @pair
  store { i32, [1 x i32] } %s, ptr %out
  %v = call i32 @scale(ptr byval({ i32, [1 x i32] }) %out)
  %p = getelementptr i32, ptr %out, i32 2
  store i32 %v, ptr %p
  ret void
}

; RUN: %{run} variable_index 1 3 | FileCheck %s --check-prefix=VARIABLE-INDEX
; VARIABLE-INDEX: status 0
; VARIABLE-INDEX: out: 9 2 3 0
define ptx_kernel void @variable_index(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %w = insertelement <3 x i32> <i32 1, i32 2, i32 3>, i32 9, i32 0
  %v = extractelement <3 x i32> %w, i32 %t
  store i32 %v, ptr %mine
  ret void
}

declare float @__nv_expf(float)
declare float @__nv_powf(float, float)
declare i32 @__nv_float2int_rd(float)

; RUN: %{run} bit_counts 1 1 | FileCheck %s --check-prefix=BIT-COUNTS
; BIT-COUNTS: status 0
; BIT-COUNTS: out: 9 22 -1 -1 3 -1 31 23 32 61 63
define ptx_kernel void @bit_counts(ptr %out, ptr %in) {
  %v0 = call i32 asm "bfind.u32 $0, $1;", "=r,r"(i32 1000)
  %p0 = getelementptr i32, ptr %out, i32 0
  store i32 %v0, ptr %p0
  %v1 = call i32 asm "bfind.shiftamt.u32 $0, $1;", "=r,r"(i32 1000)
  %p1 = getelementptr i32, ptr %out, i32 1
  store i32 %v1, ptr %p1
  %v2 = call i32 asm "bfind.u32 $0, $1;", "=r,r"(i32 0)
  %p2 = getelementptr i32, ptr %out, i32 2
  store i32 %v2, ptr %p2
  %v3 = call i32 asm "bfind.shiftamt.u32 $0, $1;", "=r,r"(i32 0)
  %p3 = getelementptr i32, ptr %out, i32 3
  store i32 %v3, ptr %p3
  %v4 = call i32 asm "bfind.s32 $0, $1;", "=r,r"(i32 -9)
  %p4 = getelementptr i32, ptr %out, i32 4
  store i32 %v4, ptr %p4
  %v5 = call i32 asm "bfind.s32 $0, $1;", "=r,r"(i32 -1)
  %p5 = getelementptr i32, ptr %out, i32 5
  store i32 %v5, ptr %p5
  %v6 = call i32 asm "bfind.u32 $0, $1;", "=r,r"(i32 -9)
  %p6 = getelementptr i32, ptr %out, i32 6
  store i32 %v6, ptr %p6
  %v7 = call i32 asm "bfind.shiftamt.s64 $0, $1;", "=r,l"(i64 1099511627776)
  %p7 = getelementptr i32, ptr %out, i32 7
  store i32 %v7, ptr %p7
  %v8 = call i32 asm "clz.b32 $0, $1;", "=r,r"(i32 0)
  %p8 = getelementptr i32, ptr %out, i32 8
  store i32 %v8, ptr %p8
  %v9 = call i32 asm "clz.b64 $0, $1;", "=r,l"(i64 5)
  %p9 = getelementptr i32, ptr %out, i32 9
  store i32 %v9, ptr %p9
  %v10 = call i32 asm "popc.b64 $0, $1;", "=r,l"(i64 -2)
  %p10 = getelementptr i32, ptr %out, i32 10
  store i32 %v10, ptr %p10
  ret void
}
