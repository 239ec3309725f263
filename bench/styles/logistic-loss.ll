; ModuleID = 'logistic-loss.cu'
source_filename = "logistic-loss.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %4
  br i1 %11, label %12, label %93

12:                                               ; preds = %5
  %13 = getelementptr inbounds i8, ptr %2, i64 40
  %14 = load float, ptr %13, align 4, !tbaa !6
  %15 = mul nsw i32 %10, 10
  %16 = load float, ptr %2, align 4, !tbaa !6
  %17 = sext i32 %15 to i64
  %18 = getelementptr inbounds float, ptr %0, i64 %17
  %19 = load float, ptr %18, align 4, !tbaa !6
  %20 = fmul contract float %16, %19
  %21 = fadd contract float %14, %20
  %22 = getelementptr inbounds i8, ptr %2, i64 4
  %23 = load float, ptr %22, align 4, !tbaa !6
  %24 = or disjoint i32 %15, 1
  %25 = sext i32 %24 to i64
  %26 = getelementptr inbounds float, ptr %0, i64 %25
  %27 = load float, ptr %26, align 4, !tbaa !6
  %28 = fmul contract float %23, %27
  %29 = fadd contract float %21, %28
  %30 = getelementptr inbounds i8, ptr %2, i64 8
  %31 = load float, ptr %30, align 4, !tbaa !6
  %32 = getelementptr i8, ptr %18, i64 8
  %33 = load float, ptr %32, align 4, !tbaa !6
  %34 = fmul contract float %31, %33
  %35 = fadd contract float %29, %34
  %36 = getelementptr inbounds i8, ptr %2, i64 12
  %37 = load float, ptr %36, align 4, !tbaa !6
  %38 = getelementptr i8, ptr %18, i64 12
  %39 = load float, ptr %38, align 4, !tbaa !6
  %40 = fmul contract float %37, %39
  %41 = fadd contract float %35, %40
  %42 = getelementptr inbounds i8, ptr %2, i64 16
  %43 = load float, ptr %42, align 4, !tbaa !6
  %44 = getelementptr i8, ptr %18, i64 16
  %45 = load float, ptr %44, align 4, !tbaa !6
  %46 = fmul contract float %43, %45
  %47 = fadd contract float %41, %46
  %48 = getelementptr inbounds i8, ptr %2, i64 20
  %49 = load float, ptr %48, align 4, !tbaa !6
  %50 = getelementptr i8, ptr %18, i64 20
  %51 = load float, ptr %50, align 4, !tbaa !6
  %52 = fmul contract float %49, %51
  %53 = fadd contract float %47, %52
  %54 = getelementptr inbounds i8, ptr %2, i64 24
  %55 = load float, ptr %54, align 4, !tbaa !6
  %56 = getelementptr i8, ptr %18, i64 24
  %57 = load float, ptr %56, align 4, !tbaa !6
  %58 = fmul contract float %55, %57
  %59 = fadd contract float %53, %58
  %60 = getelementptr inbounds i8, ptr %2, i64 28
  %61 = load float, ptr %60, align 4, !tbaa !6
  %62 = getelementptr i8, ptr %18, i64 28
  %63 = load float, ptr %62, align 4, !tbaa !6
  %64 = fmul contract float %61, %63
  %65 = fadd contract float %59, %64
  %66 = getelementptr inbounds i8, ptr %2, i64 32
  %67 = load float, ptr %66, align 4, !tbaa !6
  %68 = getelementptr i8, ptr %18, i64 32
  %69 = load float, ptr %68, align 4, !tbaa !6
  %70 = fmul contract float %67, %69
  %71 = fadd contract float %65, %70
  %72 = getelementptr inbounds i8, ptr %2, i64 36
  %73 = load float, ptr %72, align 4, !tbaa !6
  %74 = getelementptr i8, ptr %18, i64 36
  %75 = load float, ptr %74, align 4, !tbaa !6
  %76 = fmul contract float %73, %75
  %77 = fadd contract float %71, %76
  %78 = fneg contract float %77
  %79 = tail call contract float @__nv_expf(float noundef %78) #4
  %80 = fadd contract float %79, 1.000000e+00
  %81 = fdiv contract float 1.000000e+00, %80
  %82 = sext i32 %10 to i64
  %83 = getelementptr inbounds i32, ptr %1, i64 %82
  %84 = load i32, ptr %83, align 4, !tbaa !10
  %85 = icmp eq i32 %84, 0
  %86 = fsub contract float 1.000000e+00, %81
  %87 = select contract i1 %85, float %86, float %81
  %88 = tail call contract float @__nv_logf(float noundef %87) #4
  %89 = fneg contract float %88
  %90 = sitofp i32 %4 to float
  %91 = fdiv contract float %89, %90
  %92 = atomicrmw fadd ptr %3, float %91 monotonic, align 4
  br label %93

93:                                               ; preds = %5, %12
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef %4, ptr nocapture noundef readonly %5, i32 noundef %6) local_unnamed_addr #0 {
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #5
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #5
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #5
  %12 = add i32 %10, %11
  %13 = icmp slt i32 %12, %6
  br i1 %13, label %14, label %141

14:                                               ; preds = %7
  %15 = getelementptr inbounds i8, ptr %2, i64 40
  %16 = load float, ptr %15, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %17 = mul nsw i32 %12, 10
  %18 = load float, ptr %2, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %19 = sext i32 %17 to i64
  %20 = getelementptr float, ptr %0, i64 %19
  %21 = load float, ptr %20, align 4, !tbaa !6, !alias.scope !17, !noalias !20
  %22 = fmul contract float %18, %21
  %23 = fadd contract float %16, %22
  %24 = getelementptr inbounds i8, ptr %2, i64 4
  %25 = load float, ptr %24, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %26 = or disjoint i32 %17, 1
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds float, ptr %0, i64 %27
  %29 = load float, ptr %28, align 4, !tbaa !6, !alias.scope !17, !noalias !20
  %30 = fmul contract float %25, %29
  %31 = fadd contract float %23, %30
  %32 = getelementptr inbounds i8, ptr %2, i64 8
  %33 = load float, ptr %32, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %34 = getelementptr i8, ptr %20, i64 8
  %35 = load float, ptr %34, align 4, !tbaa !6, !alias.scope !17, !noalias !20
  %36 = fmul contract float %33, %35
  %37 = fadd contract float %31, %36
  %38 = getelementptr inbounds i8, ptr %2, i64 12
  %39 = load float, ptr %38, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %40 = getelementptr i8, ptr %20, i64 12
  %41 = load float, ptr %40, align 4, !tbaa !6, !alias.scope !17, !noalias !20
  %42 = fmul contract float %39, %41
  %43 = fadd contract float %37, %42
  %44 = getelementptr inbounds i8, ptr %2, i64 16
  %45 = load float, ptr %44, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %46 = getelementptr i8, ptr %20, i64 16
  %47 = load float, ptr %46, align 4, !tbaa !6, !alias.scope !17, !noalias !20
  %48 = fmul contract float %45, %47
  %49 = fadd contract float %43, %48
  %50 = getelementptr inbounds i8, ptr %2, i64 20
  %51 = load float, ptr %50, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %52 = getelementptr i8, ptr %20, i64 20
  %53 = load float, ptr %52, align 4, !tbaa !6, !alias.scope !17, !noalias !20
  %54 = fmul contract float %51, %53
  %55 = fadd contract float %49, %54
  %56 = getelementptr inbounds i8, ptr %2, i64 24
  %57 = load float, ptr %56, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %58 = getelementptr i8, ptr %20, i64 24
  %59 = load float, ptr %58, align 4, !tbaa !6, !alias.scope !17, !noalias !20
  %60 = fmul contract float %57, %59
  %61 = fadd contract float %55, %60
  %62 = getelementptr inbounds i8, ptr %2, i64 28
  %63 = load float, ptr %62, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %64 = getelementptr i8, ptr %20, i64 28
  %65 = load float, ptr %64, align 4, !tbaa !6, !alias.scope !17, !noalias !20
  %66 = fmul contract float %63, %65
  %67 = fadd contract float %61, %66
  %68 = getelementptr inbounds i8, ptr %2, i64 32
  %69 = load float, ptr %68, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %70 = getelementptr i8, ptr %20, i64 32
  %71 = load float, ptr %70, align 4, !tbaa !6, !alias.scope !17, !noalias !20
  %72 = fmul contract float %69, %71
  %73 = fadd contract float %67, %72
  %74 = getelementptr inbounds i8, ptr %2, i64 36
  %75 = load float, ptr %74, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %76 = getelementptr i8, ptr %20, i64 36
  %77 = load float, ptr %76, align 4, !tbaa !6, !alias.scope !17, !noalias !20
  %78 = fmul contract float %75, %77
  %79 = fadd contract float %73, %78
  %80 = fneg contract float %79
  %81 = tail call contract float @__nv_expf(float noundef %80) #6
  %82 = fadd contract float %81, 1.000000e+00
  %83 = fdiv contract float 1.000000e+00, %82
  %84 = sext i32 %12 to i64
  %85 = getelementptr inbounds i32, ptr %1, i64 %84
  %86 = load i32, ptr %85, align 4, !tbaa !10, !alias.scope !22, !noalias !25
  %87 = icmp eq i32 %86, 0
  %88 = fsub contract float 1.000000e+00, %83
  %89 = select contract i1 %87, float %88, float %83
  %90 = tail call contract float @__nv_logf(float noundef %89) #6
  %91 = fneg contract float %90
  %92 = sitofp i32 %6 to float
  %93 = fdiv contract float %91, %92
  %94 = atomicrmw fadd ptr %4, float %93 monotonic, align 4
  %95 = load atomic float, ptr %5 monotonic, align 4
  %96 = fneg fast float %95
  %97 = tail call contract float @__nv_expf(float noundef %80) #6
  %98 = fadd contract float %97, 1.000000e+00
  %99 = fdiv contract float 1.000000e+00, %98
  %100 = fsub contract float 1.000000e+00, %99
  %101 = select contract i1 %87, float %100, float %99
  %102 = fmul fast float %101, %92
  %103 = fdiv fast float %96, %102
  %104 = tail call fast float @__nv_expf(float %80)
  %105 = fneg fast float %103
  %106 = select fast i1 %87, float %105, float %103
  %107 = fmul fast float %99, %104
  %108 = fmul fast float %107, %106
  %109 = fdiv fast float %108, %98
  %110 = fmul fast float %109, %77
  %111 = getelementptr inbounds i8, ptr %3, i64 36
  %112 = atomicrmw fadd ptr %111, float %110 monotonic, align 4
  %113 = fmul fast float %109, %71
  %114 = getelementptr inbounds i8, ptr %3, i64 32
  %115 = atomicrmw fadd ptr %114, float %113 monotonic, align 4
  %116 = fmul fast float %109, %65
  %117 = getelementptr inbounds i8, ptr %3, i64 28
  %118 = atomicrmw fadd ptr %117, float %116 monotonic, align 4
  %119 = fmul fast float %109, %59
  %120 = getelementptr inbounds i8, ptr %3, i64 24
  %121 = atomicrmw fadd ptr %120, float %119 monotonic, align 4
  %122 = fmul fast float %109, %53
  %123 = getelementptr inbounds i8, ptr %3, i64 20
  %124 = atomicrmw fadd ptr %123, float %122 monotonic, align 4
  %125 = fmul fast float %109, %47
  %126 = getelementptr inbounds i8, ptr %3, i64 16
  %127 = atomicrmw fadd ptr %126, float %125 monotonic, align 4
  %128 = fmul fast float %109, %41
  %129 = getelementptr inbounds i8, ptr %3, i64 12
  %130 = atomicrmw fadd ptr %129, float %128 monotonic, align 4
  %131 = fmul fast float %109, %35
  %132 = getelementptr inbounds i8, ptr %3, i64 8
  %133 = atomicrmw fadd ptr %132, float %131 monotonic, align 4
  %134 = fmul fast float %109, %29
  %135 = getelementptr inbounds i8, ptr %3, i64 4
  %136 = atomicrmw fadd ptr %135, float %134 monotonic, align 4
  %137 = fmul fast float %109, %21
  %138 = atomicrmw fadd ptr %3, float %137 monotonic, align 4
  %139 = getelementptr inbounds i8, ptr %3, i64 40
  %140 = atomicrmw fadd ptr %139, float %109 monotonic, align 4
  br label %141

141:                                              ; preds = %7, %14
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #1

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_logf(float noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="logf" "frame-pointer"="all" "implements"="llvm.log.f32" "implements2"="logf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nounwind willreturn memory(none) }
attributes #5 = { mustprogress willreturn }
attributes #6 = { convergent mustprogress nounwind willreturn memory(none) }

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
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !8, i64 0}
!12 = !{!13}
!13 = distinct !{!13, !14, !"primal"}
!14 = distinct !{!14, !" diff: %"}
!15 = !{!16}
!16 = distinct !{!16, !14, !"shadow_0"}
!17 = !{!18}
!18 = distinct !{!18, !19, !"primal"}
!19 = distinct !{!19, !" diff: %"}
!20 = !{!21}
!21 = distinct !{!21, !19, !"shadow_0"}
!22 = !{!23}
!23 = distinct !{!23, !24, !"primal"}
!24 = distinct !{!24, !" diff: %"}
!25 = !{!26}
!26 = distinct !{!26, !24, !"shadow_0"}
