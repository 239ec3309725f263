; Addresses as polynomials, with the conditions under which they are exact and the bounds that are known.
; RUN: %shadowopt %s --print-facts -o /dev/null 2>&1 | FileCheck %s
target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: ; pitched after change 0, input
; CHECK: body: runs per thread, loop none, follower done
; CHECK-NEXT: known threadIdx.x + 1 <= width
; CHECK-NEXT: update of 4 bytes, global, per thread, at 4*pitch*blockIdx.x + d + 4*threadIdx.x{{$}}
define ptx_kernel void @pitched(ptr %d, i32 %width, i32 %pitch) {
entry:
  %x = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %inside = icmp slt i32 %x, %width
  br i1 %inside, label %body, label %done
body:
  %row = mul nsw i32 %y, %pitch
  %i = add nsw i32 %row, %x
  %slot = getelementptr float, ptr %d, i32 %i
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  br label %done
done:
  ret void
}

; With no nsw the index may wrap, and a 64-bit parameter may be huge.
; CHECK-LABEL: ; conditional after change 0, input
; CHECK: update {{.*}} at d + 4*threadIdx.x + 4*blockIdx.x*blockDim.x if blockDim.x*gridDim.x <= 2147483648
; CHECK-NEXT: key threadIdx.x + blockIdx.x*blockDim.x; along threadIdx.x stride 4; along blockIdx.x stride 4*blockDim.x
; CHECK-NEXT: store of 8 bytes, global, fixed, at 8*far + d if |far| <= 1099511627776
define ptx_kernel void @conditional(ptr %d, i64 %far) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %b = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %first = mul i32 %b, %size
  %i = add i32 %first, %t
  %slot = getelementptr float, ptr %d, i32 %i
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  %other = getelementptr double, ptr %d, i64 %far
  store double 1.0, ptr %other
  ret void
}

; CHECK-LABEL: ; counted after change 0, input
; CHECK: loop: runs per grid, loop loop, follower
; CHECK-NEXT: known trip(loop) + 1 <= n
; CHECK-NEXT: known 1 <= n
; CHECK-NEXT: update of 4 bytes, global, per grid, at 4*mod(trip(loop), 8) + d
define ptx_kernel void @counted(ptr %d, i32 %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %loop, label %done
loop:
  %k = phi i32 [ 0, %entry ], [ %next, %loop ]
  %i = and i32 %k, 7
  %slot = getelementptr float, ptr %d, i32 %i
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  %next = add nsw i32 %k, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
