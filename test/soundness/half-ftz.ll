; Enzyme's gradient of y[i] = 3e-5f * x[i] for a half x, under -fgpu-flush-denormals-to-zero. The atomic keeps addends
; below 6.1e-5, and an fadd in its place would flush them. flush-mode.cu has the other sums.
; RUN: cp %s %t.ll && %{check} | FileCheck %s
; RUN: %{check} --options no-reassociate | FileCheck %s
; CHECK: atomics: 32 before, 0 after
; LAUNCH: {"kernel": "gradient", "grid": [1], "block": [32], "args": [
; LAUNCH:   {"name": "x", "type": "f16", "count": 32, "fill": "uniform"},
; LAUNCH:   {"name": "d_x", "type": "f16", "count": 32, "fill": "zero"},
; LAUNCH:   {"name": "y", "type": "f32", "count": 32, "fill": "zero"},
; LAUNCH:   {"name": "d_y", "type": "f32", "count": 32, "fill": "uniform"},
; LAUNCH:   {"name": "n", "type": "i32", "value": 32}]}
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef writeonly %2, ptr nocapture noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %4
  br i1 %11, label %12, label %25

12:                                               ; preds = %5
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds float, ptr %2, i64 %13
  %15 = getelementptr inbounds half, ptr %0, i64 %13
  %16 = load half, ptr %15, align 2, !tbaa !5, !alias.scope !9, !noalias !12
  %17 = fpext half %16 to float
  %18 = fmul contract float %17, 0x3EFF751040000000
  store float %18, ptr %14, align 4, !tbaa !14, !alias.scope !16, !noalias !19
  %19 = getelementptr inbounds float, ptr %3, i64 %13
  %20 = load float, ptr %19, align 4, !tbaa !14, !alias.scope !19, !noalias !16
  store float 0.000000e+00, ptr %19, align 4, !tbaa !14, !alias.scope !19, !noalias !16
  %21 = fmul fast float %20, 0x3EFF751040000000
  %22 = fptrunc float %21 to half
  %23 = getelementptr inbounds half, ptr %1, i64 %13
  %24 = atomicrmw fadd ptr %23, half %22 monotonic, align 2
  br label %25

25:                                               ; preds = %5, %12
  ret void
}

declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

attributes #0 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "denormal-fp-math-f32"="preserve-sign,preserve-sign" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx85,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress willreturn }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @gradient, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"_Float16", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10}
!10 = distinct !{!10, !11, !"primal"}
!11 = distinct !{!11, !" diff: %"}
!12 = !{!13}
!13 = distinct !{!13, !11, !"shadow_0"}
!14 = !{!15, !15, i64 0}
!15 = !{!"float", !7, i64 0}
!16 = !{!17}
!17 = distinct !{!17, !18, !"primal"}
!18 = distinct !{!18, !" diff: %"}
!19 = !{!20}
!20 = distinct !{!20, !18, !"shadow_0"}
