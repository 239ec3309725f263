; The remainder divides ahead of the test that keeps the other trips from dividing by zero.
; RUN: cp %s %t.ll && %{check}
; LAUNCH: {"kernel": "k", "grid": 1, "block": 1, "args": [
; LAUNCH:   {"name": "x", "type": "i32", "values": [0, -1, 200, 0, 5]},
; LAUNCH:   {"name": "d", "type": "f32", "count": 4096, "fill": "whole"},
; LAUNCH:   {"name": "trips", "type": "i32", "value": 5}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr noalias %x, ptr noalias %d, i32 %trips) #0 {
e:
  %ok = icmp sgt i32 %trips, 0
  br i1 %ok, label %p, label %z

p:
  %n = zext nneg i32 %trips to i64
  %left = and i64 %n, 3
  %few = icmp ult i32 %trips, 4
  br i1 %few, label %mid, label %ph

ph:
  %most = and i64 %n, 2147483644
  br label %main

main:
  %k = phi i64 [ 0, %ph ], [ %k1, %endm3 ]
  %km0 = add nuw nsw i64 %k, 0
  %xpm0 = getelementptr inbounds i32, ptr %x, i64 %km0
  %inm0 = load i32, ptr %xpm0, align 4
  %tm0 = icmp ugt i32 %inm0, 3
  br i1 %tm0, label %dom0, label %endm0

dom0:
  %vm0 = udiv i32 100, %inm0
  %fm0 = sitofp i32 %vm0 to float
  %dpm0 = getelementptr inbounds float, ptr %d, i64 %km0
  %om0 = atomicrmw fadd ptr %dpm0, float %fm0 monotonic, align 4
  br label %endm0

endm0:
  %km1 = add nuw nsw i64 %k, 1
  %xpm1 = getelementptr inbounds i32, ptr %x, i64 %km1
  %inm1 = load i32, ptr %xpm1, align 4
  %tm1 = icmp ugt i32 %inm1, 3
  br i1 %tm1, label %dom1, label %endm1

dom1:
  %vm1 = udiv i32 100, %inm1
  %fm1 = sitofp i32 %vm1 to float
  %dpm1 = getelementptr inbounds float, ptr %d, i64 %km1
  %om1 = atomicrmw fadd ptr %dpm1, float %fm1 monotonic, align 4
  br label %endm1

endm1:
  %km2 = add nuw nsw i64 %k, 2
  %xpm2 = getelementptr inbounds i32, ptr %x, i64 %km2
  %inm2 = load i32, ptr %xpm2, align 4
  %tm2 = icmp ugt i32 %inm2, 3
  br i1 %tm2, label %dom2, label %endm2

dom2:
  %vm2 = udiv i32 100, %inm2
  %fm2 = sitofp i32 %vm2 to float
  %dpm2 = getelementptr inbounds float, ptr %d, i64 %km2
  %om2 = atomicrmw fadd ptr %dpm2, float %fm2 monotonic, align 4
  br label %endm2

endm2:
  %km3 = add nuw nsw i64 %k, 3
  %xpm3 = getelementptr inbounds i32, ptr %x, i64 %km3
  %inm3 = load i32, ptr %xpm3, align 4
  %tm3 = icmp ugt i32 %inm3, 3
  br i1 %tm3, label %dom3, label %endm3

dom3:
  %vm3 = udiv i32 100, %inm3
  %fm3 = sitofp i32 %vm3 to float
  %dpm3 = getelementptr inbounds float, ptr %d, i64 %km3
  %om3 = atomicrmw fadd ptr %dpm3, float %fm3 monotonic, align 4
  br label %endm3

endm3:
  %k1 = add nuw nsw i64 %k, 4
  %c = icmp eq i64 %k1, %most
  br i1 %c, label %mid, label %main, !llvm.loop !0

mid:
  %from = phi i64 [ 0, %p ], [ %k1, %endm3 ]
  %none = icmp eq i64 %left, 0
  br i1 %none, label %z, label %rem

rem:
  %j = phi i64 [ %from, %mid ], [ %j1, %endr0 ]
  %q = phi i64 [ 0, %mid ], [ %q1, %endr0 ]
  %xpr0 = getelementptr inbounds i32, ptr %x, i64 %j
  %inr0 = load i32, ptr %xpr0, align 4
  %vr0 = udiv i32 100, %inr0
  %tr0 = icmp ugt i32 %inr0, 3
  br i1 %tr0, label %dor0, label %endr0

dor0:
  %fr0 = sitofp i32 %vr0 to float
  %dpr0 = getelementptr inbounds float, ptr %d, i64 %j
  %or0 = atomicrmw fadd ptr %dpr0, float %fr0 monotonic, align 4
  br label %endr0

endr0:
  %j1 = add nuw nsw i64 %j, 1
  %q1 = add i64 %q, 1
  %c2 = icmp eq i64 %q1, %left
  br i1 %c2, label %z, label %rem, !llvm.loop !0

z:
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
