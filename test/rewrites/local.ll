; The GPU has no atomics on a thread's own memory, so they become plain whatever the options say.
; RUN: %kernels %s %t --switch local --options no-reassociate,no-guard,strict-ordering,concurrent-launches
; RUN: %shadowopt %forms/functor.ll --report=table | FileCheck %s --check-prefix=BYVAL
; BYVAL: applied local
target triple = "nvptx64-nvidia-cuda"

; EXPECT: local !atomic !guard
; ALWAYS: grid=1 block=1
define ptx_kernel void @stack(ptr %keys, ptr %out) {
  %array = alloca [8 x float]
  store [8 x float] zeroinitializer, ptr %array
  %key = load i32, ptr %keys
  %slot = getelementptr float, ptr %array, i32 %key
  %first = atomicrmw fadd ptr %slot, float 2.0 seq_cst
  %second = atomicrmw fadd ptr %slot, float 3.0 seq_cst
  %sum = load float, ptr %slot
  %both = fadd float %sum, %second
  store float %both, ptr %out
  ret void
}

; EXPECT: !local atomic
define ptx_kernel void @global_or_global(ptr %d, ptr %e, i32 %n) {
  %few = icmp slt i32 %n, 10
  %slot = select i1 %few, ptr %d, ptr %e
  %old = atomicrmw fadd ptr %slot, float 2.0 monotonic
  ret void
}
