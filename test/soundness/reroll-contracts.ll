; Only the remainder may fuse its product, so it cannot stand for the other trips.
; RUN: cp %s %t.ll && %{check} --options no-reassociate
;
; Without those flags it can.
; RUN: sed "s/ contract / /" %s | %shadowopt --report=table | grep "applied *reroll"
; LAUNCH: {"kernel": "k", "grid": 1, "block": 1, "exact": true, "args": [
; LAUNCH:   {"name": "x", "type": "f32", "values": [1.000244140625, 1.000244140625, 1.000244140625, 1.000244140625]},
; LAUNCH:   {"name": "d", "type": "f32", "count": 4096, "fill": "zero"},
; LAUNCH:   {"name": "trips", "type": "i32", "value": 4}]}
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
  %k = phi i64 [ 0, %ph ], [ %k1, %main ]
  %km0 = add nuw nsw i64 %k, 0
  %xpm0 = getelementptr inbounds float, ptr %x, i64 %km0
  %inm0 = load float, ptr %xpm0, align 4
  %mm0 = fmul float %inm0, %inm0
  %fm0 = fadd float %mm0, 0xBFF0020000000000
  %dpm0 = getelementptr inbounds float, ptr %d, i64 %km0
  %om0 = atomicrmw fadd ptr %dpm0, float %fm0 monotonic, align 4
  %km1 = add nuw nsw i64 %k, 1
  %xpm1 = getelementptr inbounds float, ptr %x, i64 %km1
  %inm1 = load float, ptr %xpm1, align 4
  %mm1 = fmul float %inm1, %inm1
  %fm1 = fadd float %mm1, 0xBFF0020000000000
  %dpm1 = getelementptr inbounds float, ptr %d, i64 %km1
  %om1 = atomicrmw fadd ptr %dpm1, float %fm1 monotonic, align 4
  %km2 = add nuw nsw i64 %k, 2
  %xpm2 = getelementptr inbounds float, ptr %x, i64 %km2
  %inm2 = load float, ptr %xpm2, align 4
  %mm2 = fmul float %inm2, %inm2
  %fm2 = fadd float %mm2, 0xBFF0020000000000
  %dpm2 = getelementptr inbounds float, ptr %d, i64 %km2
  %om2 = atomicrmw fadd ptr %dpm2, float %fm2 monotonic, align 4
  %km3 = add nuw nsw i64 %k, 3
  %xpm3 = getelementptr inbounds float, ptr %x, i64 %km3
  %inm3 = load float, ptr %xpm3, align 4
  %mm3 = fmul float %inm3, %inm3
  %fm3 = fadd float %mm3, 0xBFF0020000000000
  %dpm3 = getelementptr inbounds float, ptr %d, i64 %km3
  %om3 = atomicrmw fadd ptr %dpm3, float %fm3 monotonic, align 4
  %k1 = add nuw nsw i64 %k, 4
  %c = icmp eq i64 %k1, %most
  br i1 %c, label %mid, label %main, !llvm.loop !0

mid:
  %from = phi i64 [ 0, %p ], [ %k1, %main ]
  %none = icmp eq i64 %left, 0
  br i1 %none, label %z, label %rem

rem:
  %j = phi i64 [ %from, %mid ], [ %j1, %rem ]
  %q = phi i64 [ 0, %mid ], [ %q1, %rem ]
  %xpr0 = getelementptr inbounds float, ptr %x, i64 %j
  %inr0 = load float, ptr %xpr0, align 4
  %mr0 = fmul contract float %inr0, %inr0
  %fr0 = fadd contract float %mr0, 0xBFF0020000000000
  %dpr0 = getelementptr inbounds float, ptr %d, i64 %j
  %or0 = atomicrmw fadd ptr %dpr0, float %fr0 monotonic, align 4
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
