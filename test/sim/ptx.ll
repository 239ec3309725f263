; Inline PTX gives the values that PTX defines. Floats are shown as their bits.

; DEFINE: %{run} = sh %S/Inputs/run %s

target triple = "nvptx64-nvidia-cuda"

; -(1 + 2^-12) to nearest and down; 1e6 towards zero; the pair (1, 2); its upper half; -2.5 down; 300 clamped.
; RUN: %{run} conversions 1 1 | FileCheck %s --check-prefix=CONVERSIONS
; CONVERSIONS: status 0
; CONVERSIONS: out: 48128 48129 31743 1073758080 1073741824 -3 255 0
define ptx_kernel void @conversions(ptr %out, ptr %in) {
  %v0 = call i16 asm "cvt.rn.f16.f32 $0, $1;", "=h,f"(float 0xBFF0010000000000)
  %p0 = getelementptr i32, ptr %out, i32 0
  store i16 %v0, ptr %p0
  %v1 = call i16 asm "cvt.rm.f16.f32 $0, $1;", "=h,f"(float 0xBFF0010000000000)
  %p1 = getelementptr i32, ptr %out, i32 1
  store i16 %v1, ptr %p1
  %v2 = call i16 asm "cvt.rz.f16.f32 $0, $1;", "=h,f"(float 1.0e6)
  %p2 = getelementptr i32, ptr %out, i32 2
  store i16 %v2, ptr %p2
  %v3 = call i32 asm "{ cvt.rn.bf16x2.f32 $0, $2, $1; }", "=r,f,f"(float 1.0, float 2.0)
  %p3 = getelementptr i32, ptr %out, i32 3
  store i32 %v3, ptr %p3
  %v4 = call float asm "{.reg .f16 low,high;\0A mov.b32 {low,high},$1;\0A cvt.f32.f16 $0, high;}", "=f,r"(i32 u0x40003C00)
  %p4 = getelementptr i32, ptr %out, i32 4
  store float %v4, ptr %p4
  %v5 = call i32 asm "cvt.rmi.s32.f32 $0, -2.5;", "=r"()
  %p5 = getelementptr i32, ptr %out, i32 5
  store i32 %v5, ptr %p5
  %v6 = call i16 asm "cvt.rzi.u8.f32 $0, 0f43960000;", "=h"()
  %p6 = getelementptr i32, ptr %out, i32 6
  store i16 %v6, ptr %p6
  ret void
}

; (1, 2) * (2, 2) + (1, 2); a denormal kept and flushed; (1, 2) < (2, 2); a sum clamped to 1.
; RUN: %{run} halves 1 1 | FileCheck %s --check-prefix=HALVES
; HALVES: status 0
; HALVES: out: 1174422016 2 0 15360 15360 0
define ptx_kernel void @halves(ptr %out, ptr %in) {
  %v0 = call i32 asm "{fma.rn.f16x2 $0,$1,$2,$1;\0A}", "=r,r,r"(i32 u0x40003C00, i32 u0x40004000)
  %p0 = getelementptr i32, ptr %out, i32 0
  store i32 %v0, ptr %p0
  %v1 = call i16 asm "add.f16 $0, $1, $1;", "=h,h"(i16 1)
  %p1 = getelementptr i32, ptr %out, i32 1
  store i16 %v1, ptr %p1
  %v2 = call i16 asm "add.ftz.f16 $0, $1, $1;", "=h,h"(i16 1)
  %p2 = getelementptr i32, ptr %out, i32 2
  store i16 %v2, ptr %p2
  %v3 = call i32 asm "set.lt.f16x2.f16x2 $0, $1, $2;", "=r,r,r"(i32 u0x40003C00, i32 u0x40004000)
  %p3 = getelementptr i32, ptr %out, i32 3
  store i32 %v3, ptr %p3
  %v4 = call i16 asm "add.sat.f16 $0, $1, $1;", "=h,h"(i16 u0x3C00)
  %p4 = getelementptr i32, ptr %out, i32 4
  store i16 %v4, ptr %p4
  ret void
}

; The high word of (2^32 - 1)^2 + (2^32 - 1), by a carry; a long shift; a guard each way; a selection.
; RUN: %{run} integers 1 1 | FileCheck %s --check-prefix=INTEGERS
; INTEGERS: status 0
; INTEGERS: out: -1 -1 7 32 0
define ptx_kernel void @integers(ptr %out, ptr %in) {
  %v0 = call i32 asm "$( .reg .u32 t; mad.lo.cc.u32 t, $1, $1, $1; /* ; */ madc.hi.u32 $0, $1, $1, 0; $)", "=r,r"(i32 -1)
  %p0 = getelementptr i32, ptr %out, i32 0
  store i32 %v0, ptr %p0
  %v1 = call i32 asm "shr.s32 $0, $1, 40;", "=r,r"(i32 -8)
  %p1 = getelementptr i32, ptr %out, i32 1
  store i32 %v1, ptr %p1
  %v2 = call i32 asm "{ .reg .pred p; setp.lt.s32 p, $0, 0; @p neg.s32 $0, $0; @!p mov.u32 $0, 0; }", "=r,0"(i32 -7)
  %p2 = getelementptr i32, ptr %out, i32 2
  store i32 %v2, ptr %p2
  %v3 = call i32 asm "{ .reg .pred p; setp.lt.u32 p, $1, 1; selp.b32 $0, 5, WARP_SZ, p; }", "=r,r"(i32 -7)
  %p3 = getelementptr i32, ptr %out, i32 3
  store i32 %v3, ptr %p3
  ret void
}

; `in` counts from 0. A load at an offset; a swap that works and one that fails; a signed minimum; a signed byte.
; RUN: %{run} memory 1 1 | FileCheck %s --check-prefix=MEMORY
; MEMORY: status 0
; MEMORY: out: 3 1 9 -2 -5 0
define ptx_kernel void @memory(ptr %out, ptr %in) {
  %v0 = call i32 asm "ld.global.nc.L2::128B.b32 $0, [$1+12];", "=r,l"(ptr %in)
  %p0 = getelementptr i32, ptr %out, i32 0
  store i32 %v0, ptr %p0
  %v1 = call i32 asm sideeffect "atom.cas.relaxed.gpu.b32 $0,[$1+4],1,9;", "=r,l"(ptr %in)
  %p1 = getelementptr i32, ptr %out, i32 1
  store i32 %v1, ptr %p1
  %v2 = call i32 asm sideeffect "atom.cas.relaxed.gpu.b32 $0,[$1+4],1,8;", "=r,l"(ptr %in)
  %p2 = getelementptr i32, ptr %out, i32 2
  store i32 %v2, ptr %p2
  %v3 = call i32 asm sideeffect "red.min.s32 [$1+4], -2; ld.volatile.u32 $0, [$1+4];", "=r,l"(ptr %in)
  %p3 = getelementptr i32, ptr %out, i32 3
  store i32 %v3, ptr %p3
  %v4 = call i32 asm sideeffect "st.global.cs.u8 [$1], 0xfb; ld.s8 $0, [$1];", "=r,l"(ptr %in)
  %p4 = getelementptr i32, ptr %out, i32 4
  store i32 %v4, ptr %p4
  ret void
}

; Each lane adds the id of the one above it, if there is one among the four, and the ballot of those that have.
; RUN: %{run} lanes 1 4 | FileCheck %s --check-prefix=LANES
; LANES: status 0
; LANES: out: 8 10 12 10 0
define ptx_kernel void @lanes(ptr %out, ptr %in) {
  %id = call i32 asm "mov.u32 $0, %laneid;", "=r"()
  %v = call i32 asm sideeffect "{ .reg .b32 r; .reg .pred p; shfl.sync.down.b32 r|p, $0, 1, 3, 15; @p add.s32 $0, $0, r; vote.sync.ballot.b32 r, p, 15; add.s32 $0, $0, r; }", "=r,0"(i32 %id)
  %p = getelementptr i32, ptr %out, i32 %id
  store i32 %v, ptr %p
  ret void
}

; RUN: %{run} branches 1 1 | FileCheck %s --check-prefix=BRANCHES
; BRANCHES: does not support
; BRANCHES: status 2
define ptx_kernel void @branches(ptr %out, ptr %in) {
  call void asm sideeffect "{ bra next; next: }", ""()
  ret void
}
