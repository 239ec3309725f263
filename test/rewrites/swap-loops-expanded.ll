; The loops that LLVM's own expansion writes are read back, the masked form for halves among them.
; RUN: %opt -mcpu=sm_52 -passes=atomic-expand %s -S -o %t.ll
; RUN: not grep ' = atomicrmw' %t.ll
; RUN: %python %S/Inputs/swap_launches.py %t.ll > %t.json
; RUN: %shadowopt %t.ll -o %t.out.ll --report=table 2>&1 | FileCheck %s
; RUN: %shadowopt check %t.ll --launch %t.json
; RUN: %opt -passes=instcombine %t.ll -S -o %t.combined.ll
; RUN: %shadowopt %t.combined.ll -o %t.out.ll --report=table 2>&1 | FileCheck %s
; RUN: %shadowopt check %t.combined.ll --launch %t.json
; RUN: %llc %t.out.ll -o %t.ptx

; CHECK-LABEL: kernel sum_f16:
; CHECK: loop as a sum
; CHECK-LABEL: kernel sum_f64:
; CHECK: loop as a sum
; CHECK-LABEL: kernel sum_pair_f32:
; CHECK: loop as a sum of 2 separate fields
; CHECK-LABEL: kernel max_f16:
; CHECK: loop as a maximum or minimum
target triple = "nvptx64-nvidia-cuda"

define ptr @element(ptr %base, i32 %count, i32 %size) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %index = urem i32 %thread, %count
  %offset = mul i32 %index, %size
  %pointer = getelementptr i8, ptr %base, i32 %offset
  ret ptr %pointer
}

define ptx_kernel void @sum_f16(ptr %all, ptr %x, i32 %cells, i32 %trips) {
  %cell = call ptr @element(ptr %all, i32 %cells, i32 2)
  %from = call ptr @element(ptr %x, i32 100, i32 2)
  %v = load half, ptr %from
  atomicrmw fadd ptr %cell, half %v monotonic
  ret void
}

define ptx_kernel void @sum_f64(ptr %all, ptr %x, i32 %cells, i32 %trips) {
  %cell = call ptr @element(ptr %all, i32 %cells, i32 8)
  %from = call ptr @element(ptr %x, i32 100, i32 8)
  %v = load double, ptr %from
  atomicrmw fsub ptr %cell, double %v monotonic
  ret void
}

define ptx_kernel void @sum_pair_f32(ptr %all, ptr %x, i32 %cells, i32 %trips) {
  %cell = call ptr @element(ptr %all, i32 %cells, i32 8)
  %from = call ptr @element(ptr %x, i32 100, i32 8)
  %v = load <2 x float>, ptr %from
  atomicrmw fadd ptr %cell, <2 x float> %v monotonic
  ret void
}

define ptx_kernel void @max_f16(ptr %all, ptr %x, i32 %cells, i32 %trips) {
  %cell = call ptr @element(ptr %all, i32 %cells, i32 2)
  %from = call ptr @element(ptr %x, i32 1000, i32 2)
  %v = load half, ptr %from
  atomicrmw fmax ptr %cell, half %v monotonic
  ret void
}
