; Enzyme's gradient of y[i] = logf(1 + expf(x[i])). From x = 87.4 the divisor lies beyond 2^126, where div.approx gives
; 0, and the gradient should be 1. LLVM 22 chooses div.approx itself, so there it is 0 on both sides.
; RUN: cp %s %t.ll && %{check}
; RUN: %shadowopt %t.ll -o %t.out.ll
; RUN: not grep 'nvvm[.]div[.]approx' %t.out.ll
; RUN: %if llvm-19 %{ %llc -mcpu=sm_90 %t.out.ll -o - | grep div.full.f32 %}
;
; The check sees the short range.
; RUN: sed 's/div.full.f32/div.approx.f32/' %t.out.ll > %t.short.ll
; RUN: %if llvm-19 %{ not %shadowopt check %t.ll --against %t.short.ll --launch %t.json | FileCheck %s %}
; CHECK: difference: d_x[1] is 1 before and 0 after
; LAUNCH: {"kernel": "gradient", "grid": [1], "block": [32], "args": [
; LAUNCH:   {"name": "x", "type": "f32", "values": [87, 87.5, 88, 88.5]},
; LAUNCH:   {"name": "d_x", "type": "f32", "count": 4, "fill": "zero"},
; LAUNCH:   {"name": "y", "type": "f32", "count": 4, "fill": "zero"},
; LAUNCH:   {"name": "d_y", "type": "f32", "values": [1, 1, 1, 1]},
; LAUNCH:   {"name": "n", "type": "i32", "value": 4}]}
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef writeonly %2, ptr nocapture noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %4
  br i1 %11, label %12, label %29

12:                                               ; preds = %5
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds float, ptr %0, i64 %13
  %15 = load float, ptr %14, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %16 = tail call contract float @__nv_expf(float noundef %15) #5
  %17 = fadd contract float %16, 1.000000e+00
  %18 = tail call contract float @__nv_logf(float noundef %17) #5
  %19 = getelementptr inbounds float, ptr %2, i64 %13
  store float %18, ptr %19, align 4, !tbaa !5, !alias.scope !14, !noalias !17
  %20 = getelementptr inbounds float, ptr %3, i64 %13
  %21 = load float, ptr %20, align 4, !tbaa !5, !alias.scope !17, !noalias !14
  store float 0.000000e+00, ptr %20, align 4, !tbaa !5, !alias.scope !17, !noalias !14
  %22 = tail call contract float @__nv_expf(float noundef %15) #5
  %23 = fadd contract float %22, 1.000000e+00
  %24 = tail call fast float @__nv_expf(float %15)
  %25 = fmul fast float %24, %21
  %26 = fdiv fast float %25, %23
  %27 = getelementptr inbounds float, ptr %1, i64 %13
  %28 = atomicrmw fadd ptr %27, float %26 monotonic, align 4
  br label %29

29:                                               ; preds = %5, %12
  ret void
}

declare dso_local float @__nv_logf(float noundef) local_unnamed_addr #1

declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #2

declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx85,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="logf" "frame-pointer"="all" "implements"="llvm.log.f32" "implements2"="logf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx85,+sm_90" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx85,+sm_90" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress willreturn }
attributes #5 = { convergent mustprogress nounwind willreturn memory(none) }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @gradient, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"float", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10}
!10 = distinct !{!10, !11, !"primal"}
!11 = distinct !{!11, !" diff: %"}
!12 = !{!13}
!13 = distinct !{!13, !11, !"shadow_0"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"primal"}
!16 = distinct !{!16, !" diff: %"}
!17 = !{!18}
!18 = distinct !{!18, !16, !"shadow_0"}
