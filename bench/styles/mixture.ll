; ModuleID = 'mixture.cu'
source_filename = "mixture.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Component = type { float, float, float }

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @primal(ptr noalias nocapture noundef readonly %0, ptr noalias noundef readonly %1, ptr noalias nocapture noundef writeonly %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !6)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %4
  br i1 %11, label %12, label %47

12:                                               ; preds = %5
  %13 = shl nsw i32 %10, 1
  %14 = sext i32 %13 to i64
  %15 = getelementptr inbounds float, ptr %0, i64 %14
  %16 = load float, ptr %15, align 4, !tbaa !13, !alias.scope !6, !noalias !17
  %17 = or disjoint i32 %13, 1
  %18 = sext i32 %17 to i64
  %19 = getelementptr inbounds float, ptr %0, i64 %18
  %20 = load float, ptr %19, align 4, !tbaa !13, !alias.scope !6, !noalias !17
  %21 = sext i32 %3 to i64
  %22 = getelementptr inbounds %struct.Component, ptr %1, i64 %21
  %23 = icmp eq i32 %3, 0
  br i1 %23, label %24, label %28

24:                                               ; preds = %28, %12
  %25 = phi float [ 0.000000e+00, %12 ], [ %44, %28 ]
  %26 = sext i32 %10 to i64
  %27 = getelementptr inbounds float, ptr %2, i64 %26
  store float %25, ptr %27, align 4, !tbaa !13, !alias.scope !11, !noalias !18
  br label %47

28:                                               ; preds = %12, %28
  %29 = phi float [ %44, %28 ], [ 0.000000e+00, %12 ]
  %30 = phi ptr [ %45, %28 ], [ %1, %12 ]
  %31 = load float, ptr %30, align 4, !tbaa !19, !alias.scope !9, !noalias !21
  %32 = fsub contract float %16, %31
  %33 = getelementptr inbounds i8, ptr %30, i64 4
  %34 = load float, ptr %33, align 4, !tbaa !22, !alias.scope !9, !noalias !21
  %35 = fsub contract float %20, %34
  %36 = getelementptr inbounds i8, ptr %30, i64 8
  %37 = load float, ptr %36, align 4, !tbaa !23, !alias.scope !9, !noalias !21
  %38 = fmul contract float %32, %32
  %39 = fmul contract float %35, %35
  %40 = fadd contract float %38, %39
  %41 = fneg contract float %40
  %42 = tail call contract float @__nv_expf(float noundef %41) #5
  %43 = fmul contract float %37, %42
  %44 = fadd contract float %29, %43
  %45 = getelementptr inbounds i8, ptr %30, i64 12
  %46 = icmp eq ptr %45, %22
  br i1 %46, label %24, label %28, !llvm.loop !24

47:                                               ; preds = %5, %24
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef %1, ptr noalias nocapture noundef readonly %2, ptr nocapture noundef %3, ptr noalias nocapture noundef writeonly %4, ptr nocapture noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #1 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !26)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !29)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !31)
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #6
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #6
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #6
  %13 = add i32 %11, %12
  %14 = icmp slt i32 %13, %7
  br i1 %14, label %15, label %105

15:                                               ; preds = %8
  %16 = shl nsw i32 %13, 1
  %17 = sext i32 %16 to i64
  %18 = getelementptr inbounds float, ptr %0, i64 %17
  %19 = load float, ptr %18, align 4, !tbaa !13, !alias.scope !33, !noalias !36, !invariant.group !38
  %20 = or disjoint i32 %16, 1
  %21 = sext i32 %20 to i64
  %22 = getelementptr inbounds float, ptr %0, i64 %21
  %23 = load float, ptr %22, align 4, !tbaa !13, !alias.scope !33, !noalias !36, !invariant.group !39
  %24 = icmp eq i32 %6, 0
  br i1 %24, label %29, label %25

25:                                               ; preds = %15
  %26 = sext i32 %6 to i64
  %27 = add nsw i64 %26, 4611686018427387903
  %28 = and i64 %27, 4611686018427387903
  br label %39

29:                                               ; preds = %15
  %30 = sext i32 %13 to i64
  %31 = getelementptr inbounds float, ptr %4, i64 %30
  store float 0.000000e+00, ptr %31, align 4, !tbaa !13, !alias.scope !40, !noalias !43
  %32 = getelementptr inbounds float, ptr %5, i64 %30
  store float 0.000000e+00, ptr %32, align 4, !tbaa !13, !alias.scope !45, !noalias !46
  br label %60

33:                                               ; preds = %39
  %34 = sext i32 %13 to i64
  %35 = getelementptr inbounds float, ptr %4, i64 %34
  store float %58, ptr %35, align 4, !tbaa !13, !alias.scope !40, !noalias !43
  %36 = getelementptr inbounds float, ptr %5, i64 %34
  %37 = load float, ptr %36, align 4, !tbaa !13, !alias.scope !45, !noalias !46
  store float 0.000000e+00, ptr %36, align 4, !tbaa !13, !alias.scope !45, !noalias !46
  %38 = fneg fast float %37
  br label %67

39:                                               ; preds = %25, %39
  %40 = phi i64 [ %42, %39 ], [ 0, %25 ]
  %41 = phi float [ %58, %39 ], [ 0.000000e+00, %25 ]
  %42 = add nuw nsw i64 %40, 1
  %43 = mul i64 %40, 12
  %44 = getelementptr i8, ptr %2, i64 %43
  %45 = load float, ptr %44, align 4, !tbaa !19, !alias.scope !47, !noalias !50, !invariant.group !52
  %46 = fsub contract float %19, %45
  %47 = getelementptr inbounds i8, ptr %44, i64 4
  %48 = load float, ptr %47, align 4, !tbaa !22, !alias.scope !47, !noalias !50, !invariant.group !53
  %49 = fsub contract float %23, %48
  %50 = getelementptr inbounds i8, ptr %44, i64 8
  %51 = load float, ptr %50, align 4, !tbaa !23, !alias.scope !47, !noalias !50, !invariant.group !54
  %52 = fmul contract float %46, %46
  %53 = fmul contract float %49, %49
  %54 = fadd contract float %52, %53
  %55 = fneg contract float %54
  %56 = tail call contract float @__nv_expf(float noundef %55) #7
  %57 = fmul contract float %51, %56
  %58 = fadd contract float %41, %57
  %59 = icmp eq i64 %40, %28
  br i1 %59, label %33, label %39, !llvm.loop !24

60:                                               ; preds = %67, %29
  %61 = phi float [ 0.000000e+00, %29 ], [ %100, %67 ]
  %62 = phi float [ 0.000000e+00, %29 ], [ %96, %67 ]
  %63 = getelementptr inbounds float, ptr %1, i64 %21
  %64 = atomicrmw fadd ptr %63, float %62 monotonic, align 4, !noalias !55
  %65 = getelementptr inbounds float, ptr %1, i64 %17
  %66 = atomicrmw fadd ptr %65, float %61 monotonic, align 4, !noalias !55
  br label %105

67:                                               ; preds = %67, %33
  %68 = phi float [ 0.000000e+00, %33 ], [ %100, %67 ]
  %69 = phi float [ 0.000000e+00, %33 ], [ %96, %67 ]
  %70 = phi i64 [ %28, %33 ], [ %104, %67 ]
  %71 = mul i64 %70, 12
  %72 = getelementptr i8, ptr %2, i64 %71
  %73 = load float, ptr %72, align 4, !tbaa !19, !alias.scope !47, !noalias !50, !invariant.group !52
  %74 = fsub contract float %19, %73
  %75 = fmul contract float %74, %74
  %76 = getelementptr inbounds i8, ptr %72, i64 4
  %77 = load float, ptr %76, align 4, !tbaa !22, !alias.scope !47, !noalias !50, !invariant.group !53
  %78 = fsub contract float %23, %77
  %79 = fmul contract float %78, %78
  %80 = fadd contract float %75, %79
  %81 = fneg contract float %80
  %82 = tail call contract float @__nv_expf(float noundef %81) #7
  %83 = fmul fast float %82, %37
  %84 = getelementptr inbounds i8, ptr %72, i64 8
  %85 = load float, ptr %84, align 4, !tbaa !23, !alias.scope !47, !noalias !50, !invariant.group !54
  %86 = tail call fast float @__nv_expf(float %81)
  %87 = fmul fast float %85, %38
  %88 = fmul fast float %87, %86
  %89 = fmul fast float %78, 2.000000e+00
  %90 = fmul fast float %89, %88
  %91 = fmul fast float %74, 2.000000e+00
  %92 = fmul fast float %91, %88
  %93 = getelementptr i8, ptr %3, i64 %71
  %94 = getelementptr inbounds i8, ptr %93, i64 8
  %95 = atomicrmw fadd ptr %94, float %83 monotonic, align 4, !noalias !55
  %96 = fadd fast float %90, %69
  %97 = fneg fast float %90
  %98 = getelementptr inbounds i8, ptr %93, i64 4
  %99 = atomicrmw fadd ptr %98, float %97 monotonic, align 4, !noalias !55
  %100 = fadd fast float %92, %68
  %101 = fneg fast float %92
  %102 = atomicrmw fadd ptr %93, float %101 monotonic, align 4, !noalias !55
  %103 = icmp eq i64 %70, 0
  %104 = add nsw i64 %70, -1
  br i1 %103, label %60, label %67

105:                                              ; preds = %8, %60
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { convergent nounwind willreturn memory(none) }
attributes #6 = { mustprogress willreturn }
attributes #7 = { convergent mustprogress nounwind willreturn memory(none) }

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
!7 = distinct !{!7, !8, !"_ZL7mixturePKfPK9ComponentPfii: argument 0"}
!8 = distinct !{!8, !"_ZL7mixturePKfPK9ComponentPfii"}
!9 = !{!10}
!10 = distinct !{!10, !8, !"_ZL7mixturePKfPK9ComponentPfii: argument 1"}
!11 = !{!12}
!12 = distinct !{!12, !8, !"_ZL7mixturePKfPK9ComponentPfii: argument 2"}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !15, i64 0}
!15 = !{!"omnipotent char", !16, i64 0}
!16 = !{!"Simple C++ TBAA"}
!17 = !{!10, !12}
!18 = !{!7, !10}
!19 = !{!20, !14, i64 0}
!20 = !{!"_ZTS9Component", !14, i64 0, !14, i64 4, !14, i64 8}
!21 = !{!7, !12}
!22 = !{!20, !14, i64 4}
!23 = !{!20, !14, i64 8}
!24 = distinct !{!24, !25}
!25 = !{!"llvm.loop.mustprogress"}
!26 = !{!27}
!27 = distinct !{!27, !28, !"diffe_ZL7mixturePKfPK9ComponentPfii: argument 0"}
!28 = distinct !{!28, !"diffe_ZL7mixturePKfPK9ComponentPfii"}
!29 = !{!30}
!30 = distinct !{!30, !28, !"diffe_ZL7mixturePKfPK9ComponentPfii: argument 1"}
!31 = !{!32}
!32 = distinct !{!32, !28, !"diffe_ZL7mixturePKfPK9ComponentPfii: argument 2"}
!33 = !{!34, !27}
!34 = distinct !{!34, !35, !"primal"}
!35 = distinct !{!35, !" diff: %"}
!36 = !{!37, !30, !32}
!37 = distinct !{!37, !35, !"shadow_0"}
!38 = distinct !{}
!39 = distinct !{}
!40 = !{!41, !32}
!41 = distinct !{!41, !42, !"primal"}
!42 = distinct !{!42, !" diff: %"}
!43 = !{!44, !27, !30}
!44 = distinct !{!44, !42, !"shadow_0"}
!45 = !{!44}
!46 = !{!41, !27, !30, !32}
!47 = !{!48, !30}
!48 = distinct !{!48, !49, !"primal"}
!49 = distinct !{!49, !" diff: %"}
!50 = !{!51, !27, !32}
!51 = distinct !{!51, !49, !"shadow_0"}
!52 = distinct !{}
!53 = distinct !{}
!54 = distinct !{}
!55 = !{!27, !30, !32}
