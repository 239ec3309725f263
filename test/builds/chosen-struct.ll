; From LLVM 20, llc reads a chosen struct in place, so merging its fields is worth nothing by itself. Earlier ones copy both to the stack.
; RUN: %shadowopt %s --arch=sm_90 --ptx-version=8.3 -o %t.ptx --report=table > %t.txt
; RUN: not grep __local_depot %t.ptx
; RUN: %if llvm-22 %{ not %} grep 'applied *cells' %t.txt
target triple = "nvptx64-nvidia-cuda"

%view = type { ptr, i64 }

define ptx_kernel void @chosen(ptr readonly byval(%view) align 8 %a, ptr readonly byval(%view) align 8 %b, i1 %first) {
  %view = select i1 %first, ptr %a, ptr %b
  %data = load ptr, ptr %view, align 8
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %slot = getelementptr float, ptr %data, i32 %lane
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
