; ModuleID = 'polynomial.cu'
source_filename = "polynomial.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @primal(ptr noalias nocapture noundef readonly %0, ptr noalias nocapture noundef readonly %1, ptr noalias nocapture noundef writeonly %2, i64 noundef %3) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !6)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = sext i32 %9 to i64
  %11 = icmp slt i64 %10, %3
  br i1 %11, label %12, label %54

12:                                               ; preds = %4
  %13 = load double, ptr %1, align 8, !tbaa !13, !alias.scope !9, !noalias !17
  %14 = getelementptr inbounds i8, ptr %1, i64 8
  %15 = load double, ptr %14, align 8, !tbaa !13, !alias.scope !9, !noalias !17
  %16 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %17 = zext nneg i32 %16 to i64
  %18 = zext nneg i32 %6 to i64
  %19 = mul nuw nsw i64 %17, %18
  %20 = getelementptr inbounds i8, ptr %1, i64 16
  %21 = load double, ptr %20, align 8, !tbaa !13, !alias.scope !9, !noalias !17
  %22 = getelementptr inbounds i8, ptr %1, i64 24
  %23 = load double, ptr %22, align 8, !tbaa !13, !alias.scope !9, !noalias !17
  %24 = getelementptr inbounds i8, ptr %1, i64 32
  %25 = load double, ptr %24, align 8, !tbaa !13, !alias.scope !9, !noalias !17
  %26 = getelementptr inbounds i8, ptr %1, i64 40
  %27 = load double, ptr %26, align 8, !tbaa !13, !alias.scope !9, !noalias !17
  br label %28

28:                                               ; preds = %28, %12
  %29 = phi i64 [ %10, %12 ], [ %52, %28 ]
  %30 = getelementptr inbounds double, ptr %0, i64 %29
  %31 = load double, ptr %30, align 8, !tbaa !13, !alias.scope !6, !noalias !18
  %32 = fmul contract double %15, %31
  %33 = fadd contract double %13, %32
  %34 = fmul contract double %31, 2.000000e+00
  %35 = fmul contract double %31, %34
  %36 = fadd contract double %35, -1.000000e+00
  %37 = fmul contract double %21, %36
  %38 = fadd contract double %33, %37
  %39 = fmul contract double %34, %36
  %40 = fsub contract double %39, %31
  %41 = fmul contract double %23, %40
  %42 = fadd contract double %38, %41
  %43 = fmul contract double %34, %40
  %44 = fsub contract double %43, %36
  %45 = fmul contract double %25, %44
  %46 = fadd contract double %42, %45
  %47 = fmul contract double %34, %44
  %48 = fsub contract double %47, %40
  %49 = fmul contract double %27, %48
  %50 = fadd contract double %46, %49
  %51 = getelementptr inbounds double, ptr %2, i64 %29
  store double %50, ptr %51, align 8, !tbaa !13, !alias.scope !11, !noalias !19
  %52 = add nsw i64 %29, %19
  %53 = icmp slt i64 %52, %3
  br i1 %53, label %28, label %54, !llvm.loop !20

54:                                               ; preds = %28, %4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef %1, ptr noalias nocapture noundef readonly %2, ptr nocapture noundef %3, ptr noalias nocapture noundef writeonly %4, ptr nocapture noundef %5, i64 noundef %6) local_unnamed_addr #1 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !22)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !25)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !27)
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %12 = add i32 %10, %11
  %13 = sext i32 %12 to i64
  %14 = icmp slt i64 %13, %6
  br i1 %14, label %15, label %135

15:                                               ; preds = %7
  %16 = load double, ptr %2, align 8, !tbaa !13, !alias.scope !29, !noalias !32
  %17 = getelementptr inbounds i8, ptr %2, i64 8
  %18 = load double, ptr %17, align 8, !tbaa !13, !alias.scope !29, !noalias !32, !invariant.group !34
  %19 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #4
  %20 = zext nneg i32 %19 to i64
  %21 = zext nneg i32 %9 to i64
  %22 = mul nuw nsw i64 %20, %21
  %23 = getelementptr inbounds i8, ptr %2, i64 16
  %24 = load double, ptr %23, align 8, !tbaa !13, !alias.scope !29, !noalias !32, !invariant.group !35
  %25 = getelementptr inbounds i8, ptr %2, i64 24
  %26 = load double, ptr %25, align 8, !tbaa !13, !alias.scope !29, !noalias !32, !invariant.group !36
  %27 = getelementptr inbounds i8, ptr %2, i64 32
  %28 = load double, ptr %27, align 8, !tbaa !13, !alias.scope !29, !noalias !32, !invariant.group !37
  %29 = getelementptr inbounds i8, ptr %2, i64 40
  %30 = load double, ptr %29, align 8, !tbaa !13, !alias.scope !29, !noalias !32, !invariant.group !38
  br label %31

31:                                               ; preds = %31, %15
  %32 = phi i64 [ %33, %31 ], [ 0, %15 ]
  %33 = add nuw nsw i64 %32, 1
  %34 = mul i64 %32, %22
  %35 = add nsw i64 %34, %13
  %36 = getelementptr inbounds double, ptr %0, i64 %35
  %37 = load double, ptr %36, align 8, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %38 = fmul contract double %18, %37
  %39 = fadd contract double %16, %38
  %40 = fmul contract double %37, 2.000000e+00
  %41 = fmul contract double %37, %40
  %42 = fadd contract double %41, -1.000000e+00
  %43 = fmul contract double %24, %42
  %44 = fadd contract double %39, %43
  %45 = fmul contract double %40, %42
  %46 = fsub contract double %45, %37
  %47 = fmul contract double %26, %46
  %48 = fadd contract double %44, %47
  %49 = fmul contract double %40, %46
  %50 = fsub contract double %49, %42
  %51 = fmul contract double %28, %50
  %52 = fadd contract double %48, %51
  %53 = fmul contract double %40, %50
  %54 = fsub contract double %53, %46
  %55 = fmul contract double %30, %54
  %56 = fadd contract double %52, %55
  %57 = getelementptr inbounds double, ptr %4, i64 %35
  store double %56, ptr %57, align 8, !tbaa !13, !alias.scope !45, !noalias !48
  %58 = add nsw i64 %35, %22
  %59 = icmp slt i64 %58, %6
  br i1 %59, label %31, label %72, !llvm.loop !20

60:                                               ; preds = %72
  %61 = getelementptr inbounds i8, ptr %3, i64 40
  %62 = atomicrmw fadd ptr %61, double %97 monotonic, align 8, !noalias !50
  %63 = getelementptr inbounds i8, ptr %3, i64 32
  %64 = atomicrmw fadd ptr %63, double %103 monotonic, align 8, !noalias !50
  %65 = getelementptr inbounds i8, ptr %3, i64 24
  %66 = atomicrmw fadd ptr %65, double %110 monotonic, align 8, !noalias !50
  %67 = getelementptr inbounds i8, ptr %3, i64 16
  %68 = atomicrmw fadd ptr %67, double %117 monotonic, align 8, !noalias !50
  %69 = getelementptr inbounds i8, ptr %3, i64 8
  %70 = atomicrmw fadd ptr %69, double %130 monotonic, align 8, !noalias !50
  %71 = atomicrmw fadd ptr %3, double %124 monotonic, align 8, !noalias !50
  br label %135

72:                                               ; preds = %31, %72
  %73 = phi double [ %124, %72 ], [ 0.000000e+00, %31 ]
  %74 = phi double [ %130, %72 ], [ 0.000000e+00, %31 ]
  %75 = phi double [ %117, %72 ], [ 0.000000e+00, %31 ]
  %76 = phi double [ %110, %72 ], [ 0.000000e+00, %31 ]
  %77 = phi double [ %103, %72 ], [ 0.000000e+00, %31 ]
  %78 = phi double [ %97, %72 ], [ 0.000000e+00, %31 ]
  %79 = phi i64 [ %134, %72 ], [ %32, %31 ]
  %80 = mul i64 %22, %79
  %81 = add nsw i64 %80, %13
  %82 = getelementptr inbounds double, ptr %5, i64 %81
  %83 = load double, ptr %82, align 8, !tbaa !13, !alias.scope !51, !noalias !52
  store double 0.000000e+00, ptr %82, align 8, !tbaa !13, !alias.scope !51, !noalias !52
  %84 = fmul fast double %83, %30
  %85 = getelementptr inbounds double, ptr %0, i64 %81
  %86 = load double, ptr %85, align 8, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %87 = fmul contract double %86, 2.000000e+00
  %88 = fmul contract double %86, %87
  %89 = fadd contract double %88, -1.000000e+00
  %90 = fmul contract double %87, %89
  %91 = fsub contract double %90, %86
  %92 = fmul contract double %87, %91
  %93 = fsub contract double %92, %89
  %94 = fmul contract double %87, %93
  %95 = fsub contract double %94, %91
  %96 = fmul fast double %95, %83
  %97 = fadd fast double %96, %78
  %98 = fmul fast double %93, %84
  %99 = fmul fast double %87, %84
  %100 = fmul fast double %83, %28
  %101 = fadd fast double %99, %100
  %102 = fmul fast double %93, %83
  %103 = fadd fast double %102, %77
  %104 = fmul fast double %91, %101
  %105 = fmul fast double %101, %87
  %106 = fsub fast double %105, %84
  %107 = fmul fast double %83, %26
  %108 = fadd fast double %106, %107
  %109 = fmul fast double %91, %83
  %110 = fadd fast double %109, %76
  %111 = fmul fast double %108, %89
  %112 = fmul fast double %108, %87
  %113 = fsub fast double %112, %101
  %114 = fmul fast double %83, %24
  %115 = fadd fast double %113, %114
  %116 = fmul fast double %89, %83
  %117 = fadd fast double %116, %75
  %118 = fmul fast double %115, %86
  %119 = fadd fast double %111, %104
  %120 = fadd fast double %119, %98
  %121 = fadd fast double %120, %118
  %122 = fmul fast double %115, %87
  %123 = fmul fast double %121, 2.000000e+00
  %124 = fadd fast double %83, %73
  %125 = fmul fast double %83, %18
  %126 = fsub fast double %125, %108
  %127 = fadd fast double %126, %122
  %128 = fadd fast double %127, %123
  %129 = fmul fast double %86, %83
  %130 = fadd fast double %129, %74
  %131 = getelementptr inbounds double, ptr %1, i64 %81
  %132 = atomicrmw fadd ptr %131, double %128 monotonic, align 8, !noalias !50
  %133 = icmp eq i64 %79, 0
  %134 = add nsw i64 %79, -1
  br i1 %133, label %60, label %72

135:                                              ; preds = %7, %60
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #4 = { mustprogress willreturn }

!nvvm.annotations = !{!0, !1}
!llvm.module.flags = !{!2, !3, !4}
!llvm.ident = !{!5}

!0 = !{ptr @primal, !"kernel", i32 1}
!1 = !{ptr @gradient, !"kernel", i32 1}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZL6seriesPKdS0_Pdl: argument 0"}
!8 = distinct !{!8, !"_ZL6seriesPKdS0_Pdl"}
!9 = !{!10}
!10 = distinct !{!10, !8, !"_ZL6seriesPKdS0_Pdl: argument 1"}
!11 = !{!12}
!12 = distinct !{!12, !8, !"_ZL6seriesPKdS0_Pdl: argument 2"}
!13 = !{!14, !14, i64 0}
!14 = !{!"double", !15, i64 0}
!15 = !{!"omnipotent char", !16, i64 0}
!16 = !{!"Simple C++ TBAA"}
!17 = !{!7, !12}
!18 = !{!10, !12}
!19 = !{!7, !10}
!20 = distinct !{!20, !21}
!21 = !{!"llvm.loop.mustprogress"}
!22 = !{!23}
!23 = distinct !{!23, !24, !"diffe_ZL6seriesPKdS0_Pdl: argument 0"}
!24 = distinct !{!24, !"diffe_ZL6seriesPKdS0_Pdl"}
!25 = !{!26}
!26 = distinct !{!26, !24, !"diffe_ZL6seriesPKdS0_Pdl: argument 1"}
!27 = !{!28}
!28 = distinct !{!28, !24, !"diffe_ZL6seriesPKdS0_Pdl: argument 2"}
!29 = !{!30, !26}
!30 = distinct !{!30, !31, !"primal"}
!31 = distinct !{!31, !" diff: %"}
!32 = !{!33, !23, !28}
!33 = distinct !{!33, !31, !"shadow_0"}
!34 = distinct !{}
!35 = distinct !{}
!36 = distinct !{}
!37 = distinct !{}
!38 = distinct !{}
!39 = !{!40, !23}
!40 = distinct !{!40, !41, !"primal"}
!41 = distinct !{!41, !" diff: %"}
!42 = !{!43, !26, !28}
!43 = distinct !{!43, !41, !"shadow_0"}
!44 = distinct !{}
!45 = !{!46, !28}
!46 = distinct !{!46, !47, !"primal"}
!47 = distinct !{!47, !" diff: %"}
!48 = !{!49, !23, !26}
!49 = distinct !{!49, !47, !"shadow_0"}
!50 = !{!23, !26, !28}
!51 = !{!49}
!52 = !{!46, !23, !26, !28}
