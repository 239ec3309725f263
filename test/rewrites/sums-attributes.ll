; A kernel that gains shuffles and barriers loses the attributes that deny them, so later passes keep it right.
; RUN: %kernels %s %t
; RUN: FileCheck %s < %t.out.ll
; RUN: opt -O3 %t.out.ll -o %t.again.bc
; RUN: %shadowopt check %s --against %t.again.bc --launch %t.json
target triple = "nvptx64-nvidia-cuda"

; The idle lanes' addend and address are poison.
; CHECK: define {{.*}}@poison_when_idle({{.*}}) #[[REPAIRED:[0-9]+]]
; EXPECT: block-sum
; LAUNCH: n=5 atomics=3
; LAUNCH: n=0 atomics=0
define ptx_kernel void @poison_when_idle(ptr %d, i32 %n) #0 {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %left = sub nuw i32 %n, %thread
  %addend = uitofp i32 %left to float
  %last = sub nuw i32 %n, 1
  %slot = getelementptr float, ptr %d, i32 %last
  %is_active = icmp ult i32 %thread, %n
  br i1 %is_active, label %active, label %done
active:
  %old = atomicrmw fadd ptr %slot, float %addend monotonic
  br label %done
done:
  ret void
}

; CHECK: attributes #[[REPAIRED]] = { convergent
; CHECK-NOT: {{nosync|memory\(argmem}}
; CHECK-SAME: }
attributes #0 = { nosync nounwind memory(argmem: readwrite) "target-cpu"="sm_90" "target-features"="+ptx83" }
