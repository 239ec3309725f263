; ModuleID = 'batch-norm.cu'
source_filename = "batch-norm.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef readonly %4, ptr nocapture noundef writeonly %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) local_unnamed_addr #0 {
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %12 = mul i32 %10, %11
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %14 = add i32 %12, %13
  %15 = icmp ult i32 %14, %8
  br i1 %15, label %16, label %40

16:                                               ; preds = %9
  %17 = udiv i32 %14, %7
  %18 = urem i32 %17, %6
  %19 = zext i32 %14 to i64
  %20 = getelementptr inbounds float, ptr %0, i64 %19
  %21 = load float, ptr %20, align 4, !tbaa !6
  %22 = zext i32 %18 to i64
  %23 = getelementptr inbounds float, ptr %1, i64 %22
  %24 = load float, ptr %23, align 4, !tbaa !6
  %25 = fsub contract float %21, %24
  %26 = getelementptr inbounds float, ptr %2, i64 %22
  %27 = load float, ptr %26, align 4, !tbaa !6
  %28 = fmul contract float %27, -5.000000e-01
  %29 = tail call contract float @__nv_expf(float noundef %28) #3
  %30 = fmul contract float %25, %29
  %31 = getelementptr inbounds float, ptr %3, i64 %22
  %32 = load float, ptr %31, align 4, !tbaa !6
  %33 = fmul contract float %30, %32
  %34 = getelementptr inbounds float, ptr %4, i64 %22
  %35 = load float, ptr %34, align 4, !tbaa !6
  %36 = fadd contract float %33, %35
  %37 = fcmp contract ogt float %36, 0.000000e+00
  %38 = select contract i1 %37, float %36, float 0.000000e+00
  %39 = getelementptr inbounds float, ptr %5, i64 %19
  store float %38, ptr %39, align 4, !tbaa !6
  br label %40

40:                                               ; preds = %9, %16
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef readonly %4, ptr nocapture noundef %5, ptr nocapture noundef readonly %6, ptr nocapture noundef %7, ptr nocapture noundef readonly %8, ptr nocapture noundef %9, ptr nocapture noundef writeonly %10, ptr nocapture noundef %11, i32 noundef %12, i32 noundef %13, i32 noundef %14) local_unnamed_addr #0 {
  %16 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %17 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %18 = mul i32 %16, %17
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %20 = add i32 %18, %19
  %21 = icmp ult i32 %20, %14
  br i1 %21, label %22, label %69

22:                                               ; preds = %15
  %23 = udiv i32 %20, %13
  %24 = urem i32 %23, %12
  %25 = zext i32 %20 to i64
  %26 = getelementptr inbounds float, ptr %0, i64 %25
  %27 = load float, ptr %26, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %28 = zext i32 %24 to i64
  %29 = getelementptr inbounds float, ptr %2, i64 %28
  %30 = load float, ptr %29, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %31 = fsub contract float %27, %30
  %32 = getelementptr inbounds float, ptr %4, i64 %28
  %33 = load float, ptr %32, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  %34 = fmul contract float %33, -5.000000e-01
  %35 = tail call contract float @__nv_expf(float noundef %34) #5
  %36 = fmul contract float %31, %35
  %37 = getelementptr inbounds float, ptr %6, i64 %28
  %38 = load float, ptr %37, align 4, !tbaa !6, !alias.scope !25, !noalias !28
  %39 = fmul contract float %36, %38
  %40 = getelementptr inbounds float, ptr %8, i64 %28
  %41 = load float, ptr %40, align 4, !tbaa !6, !alias.scope !30, !noalias !33
  %42 = fadd contract float %39, %41
  %43 = fcmp contract ogt float %42, 0.000000e+00
  %44 = select contract i1 %43, float %42, float 0.000000e+00
  %45 = getelementptr inbounds float, ptr %10, i64 %25
  store float %44, ptr %45, align 4, !tbaa !6, !alias.scope !35, !noalias !38
  %46 = getelementptr inbounds float, ptr %11, i64 %25
  %47 = load float, ptr %46, align 4, !tbaa !6, !alias.scope !38, !noalias !35
  store float 0.000000e+00, ptr %46, align 4, !tbaa !6, !alias.scope !38, !noalias !35
  %48 = select fast i1 %43, float %47, float 0.000000e+00
  %49 = getelementptr inbounds float, ptr %9, i64 %28
  %50 = atomicrmw fadd ptr %49, float %48 monotonic, align 4
  %51 = fmul fast float %48, %38
  %52 = tail call contract float @__nv_expf(float noundef %34) #5
  %53 = fmul contract float %31, %52
  %54 = fmul fast float %53, %48
  %55 = getelementptr inbounds float, ptr %7, i64 %28
  %56 = atomicrmw fadd ptr %55, float %54 monotonic, align 4
  %57 = fmul fast float %52, %51
  %58 = tail call fast float @__nv_expf(float %34)
  %59 = fmul fast float %31, -5.000000e-01
  %60 = fmul fast float %59, %51
  %61 = fmul fast float %60, %58
  %62 = getelementptr inbounds float, ptr %5, i64 %28
  %63 = atomicrmw fadd ptr %62, float %61 monotonic, align 4
  %64 = fneg fast float %57
  %65 = getelementptr inbounds float, ptr %3, i64 %28
  %66 = atomicrmw fadd ptr %65, float %64 monotonic, align 4
  %67 = getelementptr inbounds float, ptr %1, i64 %25
  %68 = atomicrmw fadd ptr %67, float %57 monotonic, align 4
  br label %69

69:                                               ; preds = %15, %22
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nounwind willreturn memory(none) }
attributes #4 = { mustprogress willreturn }
attributes #5 = { convergent mustprogress nounwind willreturn memory(none) }

!nvvm.annotations = !{!0, !1}
!llvm.module.flags = !{!2, !3, !4}
!llvm.ident = !{!5}

!0 = !{ptr @primal, !"kernel", i32 1}
!1 = !{ptr @gradient, !"kernel", i32 1}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!7, !7, i64 0}
!7 = !{!"float", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!11}
!11 = distinct !{!11, !12, !"primal"}
!12 = distinct !{!12, !" diff: %"}
!13 = !{!14}
!14 = distinct !{!14, !12, !"shadow_0"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"primal"}
!17 = distinct !{!17, !" diff: %"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"shadow_0"}
!20 = !{!21}
!21 = distinct !{!21, !22, !"primal"}
!22 = distinct !{!22, !" diff: %"}
!23 = !{!24}
!24 = distinct !{!24, !22, !"shadow_0"}
!25 = !{!26}
!26 = distinct !{!26, !27, !"primal"}
!27 = distinct !{!27, !" diff: %"}
!28 = !{!29}
!29 = distinct !{!29, !27, !"shadow_0"}
!30 = !{!31}
!31 = distinct !{!31, !32, !"primal"}
!32 = distinct !{!32, !" diff: %"}
!33 = !{!34}
!34 = distinct !{!34, !32, !"shadow_0"}
!35 = !{!36}
!36 = distinct !{!36, !37, !"primal"}
!37 = distinct !{!37, !" diff: %"}
!38 = !{!39}
!39 = distinct !{!39, !37, !"shadow_0"}
