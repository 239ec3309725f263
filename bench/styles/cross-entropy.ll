; ModuleID = 'cross-entropy.cu'
source_filename = "cross-entropy.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @primal(ptr noalias nocapture noundef readonly %0, ptr noalias nocapture noundef readonly %1, ptr noalias nocapture noundef writeonly %2, i64 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !6)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = zext nneg i32 %6 to i64
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = zext nneg i32 %8 to i64
  %10 = mul nuw nsw i64 %7, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = zext nneg i32 %11 to i64
  %13 = add nuw nsw i64 %10, %12
  %14 = icmp ult i64 %13, %3
  br i1 %14, label %15, label %41

15:                                               ; preds = %5
  %16 = sext i32 %4 to i64
  %17 = mul i64 %13, %16
  %18 = getelementptr inbounds float, ptr %0, i64 %17
  %19 = icmp sgt i32 %4, 0
  br i1 %19, label %20, label %22

20:                                               ; preds = %15
  %21 = zext nneg i32 %4 to i64
  br label %32

22:                                               ; preds = %32, %15
  %23 = phi float [ 0.000000e+00, %15 ], [ %38, %32 ]
  %24 = tail call contract float @__nv_logf(float noundef %23) #5
  %25 = getelementptr inbounds i32, ptr %1, i64 %13
  %26 = load i32, ptr %25, align 4, !tbaa !13, !alias.scope !9, !noalias !17
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds float, ptr %18, i64 %27
  %29 = load float, ptr %28, align 4, !tbaa !18, !alias.scope !6, !noalias !20
  %30 = fsub contract float %24, %29
  %31 = getelementptr inbounds float, ptr %2, i64 %13
  store float %30, ptr %31, align 4, !tbaa !18, !alias.scope !11, !noalias !21
  br label %41

32:                                               ; preds = %20, %32
  %33 = phi i64 [ 0, %20 ], [ %39, %32 ]
  %34 = phi float [ 0.000000e+00, %20 ], [ %38, %32 ]
  %35 = getelementptr inbounds float, ptr %18, i64 %33
  %36 = load float, ptr %35, align 4, !tbaa !18, !alias.scope !6, !noalias !20
  %37 = tail call contract float @__nv_expf(float noundef %36) #5
  %38 = fadd contract float %34, %37
  %39 = add nuw nsw i64 %33, 1
  %40 = icmp eq i64 %39, %21
  br i1 %40, label %22, label %32, !llvm.loop !22

41:                                               ; preds = %5, %22
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef %1, ptr noalias nocapture noundef readonly %2, ptr noalias nocapture noundef writeonly %3, ptr nocapture noundef %4, i64 noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !24)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !27)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !29)
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #6
  %9 = zext nneg i32 %8 to i64
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #6
  %11 = zext nneg i32 %10 to i64
  %12 = mul nuw nsw i64 %9, %11
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #6
  %14 = zext nneg i32 %13 to i64
  %15 = add nuw nsw i64 %12, %14
  %16 = icmp ult i64 %15, %5
  br i1 %16, label %17, label %65

17:                                               ; preds = %7
  %18 = sext i32 %6 to i64
  %19 = mul i64 %15, %18
  %20 = getelementptr inbounds float, ptr %0, i64 %19
  %21 = icmp sgt i32 %6, 0
  br i1 %21, label %22, label %33

22:                                               ; preds = %17
  %23 = zext nneg i32 %6 to i64
  br label %24

24:                                               ; preds = %22, %24
  %25 = phi i64 [ %27, %24 ], [ 0, %22 ]
  %26 = phi float [ %31, %24 ], [ 0.000000e+00, %22 ]
  %27 = add nuw nsw i64 %25, 1
  %28 = getelementptr inbounds float, ptr %20, i64 %25
  %29 = load float, ptr %28, align 4, !tbaa !18, !alias.scope !31, !noalias !34, !invariant.group !36
  %30 = tail call contract float @__nv_expf(float noundef %29) #7
  %31 = fadd contract float %26, %30
  %32 = icmp eq i64 %27, %23
  br i1 %32, label %33, label %24, !llvm.loop !22

33:                                               ; preds = %24, %17
  %34 = phi float [ 0.000000e+00, %17 ], [ %31, %24 ]
  %35 = tail call contract float @__nv_logf(float noundef %34) #7
  %36 = getelementptr inbounds i32, ptr %2, i64 %15
  %37 = load i32, ptr %36, align 4, !tbaa !13, !alias.scope !37, !noalias !40, !invariant.group !42
  %38 = sext i32 %37 to i64
  %39 = getelementptr inbounds float, ptr %20, i64 %38
  %40 = load float, ptr %39, align 4, !tbaa !18, !alias.scope !31, !noalias !34
  %41 = fsub contract float %35, %40
  %42 = getelementptr inbounds float, ptr %3, i64 %15
  store float %41, ptr %42, align 4, !tbaa !18, !alias.scope !43, !noalias !46
  %43 = getelementptr inbounds float, ptr %4, i64 %15
  %44 = load float, ptr %43, align 4, !tbaa !18, !alias.scope !48, !noalias !49
  store float 0.000000e+00, ptr %43, align 4, !tbaa !18, !alias.scope !48, !noalias !49
  %45 = fneg fast float %44
  %46 = getelementptr inbounds float, ptr %1, i64 %19
  %47 = getelementptr inbounds float, ptr %46, i64 %38
  %48 = atomicrmw fadd ptr %47, float %45 monotonic, align 4, !noalias !50
  br i1 %21, label %49, label %65

49:                                               ; preds = %33
  %50 = add nsw i32 %6, -1
  %51 = zext nneg i32 %50 to i64
  %52 = fdiv fast float 1.000000e+00, %34
  br label %53

53:                                               ; preds = %53, %49
  %54 = phi i64 [ %51, %49 ], [ %64, %53 ]
  %55 = and i64 %54, 4294967295
  %56 = getelementptr inbounds float, ptr %20, i64 %55
  %57 = load float, ptr %56, align 4, !tbaa !18, !alias.scope !31, !noalias !34, !invariant.group !36
  %58 = tail call fast float @__nv_expf(float %57)
  %59 = fmul fast float %44, %58
  %60 = fmul fast float %59, %52
  %61 = getelementptr inbounds float, ptr %46, i64 %55
  %62 = atomicrmw fadd ptr %61, float %60 monotonic, align 4, !noalias !50
  %63 = icmp eq i64 %54, 0
  %64 = add nsw i64 %54, -1
  br i1 %63, label %65, label %53

65:                                               ; preds = %53, %7, %33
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

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="logf" "frame-pointer"="all" "implements"="llvm.log.f32" "implements2"="logf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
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
!7 = distinct !{!7, !8, !"_ZL13cross_entropyPKfPKiPfmi: argument 0"}
!8 = distinct !{!8, !"_ZL13cross_entropyPKfPKiPfmi"}
!9 = !{!10}
!10 = distinct !{!10, !8, !"_ZL13cross_entropyPKfPKiPfmi: argument 1"}
!11 = !{!12}
!12 = distinct !{!12, !8, !"_ZL13cross_entropyPKfPKiPfmi: argument 2"}
!13 = !{!14, !14, i64 0}
!14 = !{!"int", !15, i64 0}
!15 = !{!"omnipotent char", !16, i64 0}
!16 = !{!"Simple C++ TBAA"}
!17 = !{!7, !12}
!18 = !{!19, !19, i64 0}
!19 = !{!"float", !15, i64 0}
!20 = !{!10, !12}
!21 = !{!7, !10}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !{!25}
!25 = distinct !{!25, !26, !"diffe_ZL13cross_entropyPKfPKiPfmi: argument 0"}
!26 = distinct !{!26, !"diffe_ZL13cross_entropyPKfPKiPfmi"}
!27 = !{!28}
!28 = distinct !{!28, !26, !"diffe_ZL13cross_entropyPKfPKiPfmi: argument 1"}
!29 = !{!30}
!30 = distinct !{!30, !26, !"diffe_ZL13cross_entropyPKfPKiPfmi: argument 2"}
!31 = !{!32, !25}
!32 = distinct !{!32, !33, !"primal"}
!33 = distinct !{!33, !" diff: %"}
!34 = !{!35, !28, !30}
!35 = distinct !{!35, !33, !"shadow_0"}
!36 = distinct !{}
!37 = !{!38, !28}
!38 = distinct !{!38, !39, !"primal"}
!39 = distinct !{!39, !" diff: %"}
!40 = !{!41, !25, !30}
!41 = distinct !{!41, !39, !"shadow_0"}
!42 = distinct !{}
!43 = !{!44, !30}
!44 = distinct !{!44, !45, !"primal"}
!45 = distinct !{!45, !" diff: %"}
!46 = !{!47, !25, !28}
!47 = distinct !{!47, !45, !"shadow_0"}
!48 = !{!47}
!49 = !{!44, !25, !28, !30}
!50 = !{!25, !28, !30}
