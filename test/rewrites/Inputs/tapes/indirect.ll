; ModuleID = 'indirect.cu'
source_filename = "indirect.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef writeonly %2, ptr nocapture noundef %3, ptr nocapture noundef readonly %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #0 {
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %13 = add i32 %11, %12
  %14 = icmp slt i32 %13, %5
  br i1 %14, label %15, label %125

15:                                               ; preds = %8
  %16 = icmp sgt i32 %7, 0
  br i1 %16, label %21, label %17

17:                                               ; preds = %15
  %18 = sext i32 %13 to i64
  %19 = getelementptr inbounds float, ptr %2, i64 %18
  store float 0.000000e+00, ptr %19, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %20 = getelementptr inbounds float, ptr %3, i64 %18
  store float 0.000000e+00, ptr %20, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  br label %125

21:                                               ; preds = %15
  %22 = mul nsw i32 %13, %7
  %23 = zext nneg i32 %7 to i64
  %24 = shl nuw nsw i64 %23, 2
  %25 = tail call noalias nonnull ptr @malloc(i64 %24) #5, !enzyme_cache_alloc !14
  br label %26

26:                                               ; preds = %26, %21
  %27 = phi i64 [ %29, %26 ], [ 0, %21 ]
  %28 = phi float [ %40, %26 ], [ 0.000000e+00, %21 ]
  %29 = add nuw nsw i64 %27, 1
  %30 = trunc i64 %27 to i32
  %31 = add nsw i32 %22, %30
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds i32, ptr %4, i64 %32
  %34 = load i32, ptr %33, align 4, !tbaa !16, !alias.scope !18, !noalias !21, !invariant.group !23
  %35 = sext i32 %34 to i64
  %36 = getelementptr inbounds float, ptr %0, i64 %35
  %37 = load float, ptr %36, align 4, !tbaa !5, !alias.scope !24, !noalias !27
  %38 = getelementptr inbounds float, ptr %25, i64 %27
  store float %37, ptr %38, align 4, !tbaa !5, !invariant.group !29
  %39 = fmul contract float %37, %37
  %40 = fadd contract float %28, %39
  %41 = icmp eq i64 %29, %23
  br i1 %41, label %42, label %26, !llvm.loop !30

42:                                               ; preds = %26
  %43 = sext i32 %13 to i64
  %44 = getelementptr inbounds float, ptr %2, i64 %43
  store float %40, ptr %44, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %45 = getelementptr inbounds float, ptr %3, i64 %43
  %46 = load float, ptr %45, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  store float 0.000000e+00, ptr %45, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  %47 = add nsw i32 %7, -1
  %48 = zext i32 %47 to i64
  %49 = fmul fast float %46, 2.000000e+00
  %50 = and i32 %7, 3
  %51 = zext nneg i32 %50 to i64
  %52 = icmp eq i32 %50, 0
  br i1 %52, label %70, label %53

53:                                               ; preds = %42, %53
  %54 = phi i64 [ %67, %53 ], [ %48, %42 ]
  %55 = phi i64 [ %68, %53 ], [ 0, %42 ]
  %56 = getelementptr inbounds float, ptr %25, i64 %54
  %57 = load float, ptr %56, align 4, !tbaa !5, !invariant.group !29
  %58 = fmul fast float %49, %57
  %59 = trunc nuw nsw i64 %54 to i32
  %60 = add nsw i32 %22, %59
  %61 = sext i32 %60 to i64
  %62 = getelementptr inbounds i32, ptr %4, i64 %61
  %63 = load i32, ptr %62, align 4, !tbaa !16, !alias.scope !18, !noalias !21, !invariant.group !23
  %64 = sext i32 %63 to i64
  %65 = getelementptr inbounds float, ptr %1, i64 %64
  %66 = atomicrmw fadd ptr %65, float %58 monotonic, align 4
  %67 = add nsw i64 %54, -1
  %68 = add i64 %55, 1
  %69 = icmp eq i64 %68, %51
  br i1 %69, label %70, label %53, !llvm.loop !33

70:                                               ; preds = %53, %42
  %71 = phi i64 [ %48, %42 ], [ %67, %53 ]
  %72 = icmp ult i32 %7, 4
  br i1 %72, label %73, label %74

73:                                               ; preds = %74, %70
  tail call void @free(ptr nonnull %25) #5, !enzyme_cache_free !14
  br label %125

74:                                               ; preds = %70, %74
  %75 = phi i64 [ %124, %74 ], [ %71, %70 ]
  %76 = getelementptr inbounds float, ptr %25, i64 %75
  %77 = load float, ptr %76, align 4, !tbaa !5, !invariant.group !29
  %78 = fmul fast float %49, %77
  %79 = trunc nuw nsw i64 %75 to i32
  %80 = add nsw i32 %22, %79
  %81 = sext i32 %80 to i64
  %82 = getelementptr inbounds i32, ptr %4, i64 %81
  %83 = load i32, ptr %82, align 4, !tbaa !16, !alias.scope !18, !noalias !21, !invariant.group !23
  %84 = sext i32 %83 to i64
  %85 = getelementptr inbounds float, ptr %1, i64 %84
  %86 = atomicrmw fadd ptr %85, float %78 monotonic, align 4
  %87 = add nsw i64 %75, -1
  %88 = getelementptr inbounds float, ptr %25, i64 %87
  %89 = load float, ptr %88, align 4, !tbaa !5, !invariant.group !29
  %90 = fmul fast float %49, %89
  %91 = trunc nuw nsw i64 %87 to i32
  %92 = add nsw i32 %22, %91
  %93 = sext i32 %92 to i64
  %94 = getelementptr inbounds i32, ptr %4, i64 %93
  %95 = load i32, ptr %94, align 4, !tbaa !16, !alias.scope !18, !noalias !21, !invariant.group !23
  %96 = sext i32 %95 to i64
  %97 = getelementptr inbounds float, ptr %1, i64 %96
  %98 = atomicrmw fadd ptr %97, float %90 monotonic, align 4
  %99 = add nsw i64 %75, -2
  %100 = getelementptr inbounds float, ptr %25, i64 %99
  %101 = load float, ptr %100, align 4, !tbaa !5, !invariant.group !29
  %102 = fmul fast float %49, %101
  %103 = trunc nuw nsw i64 %99 to i32
  %104 = add nsw i32 %22, %103
  %105 = sext i32 %104 to i64
  %106 = getelementptr inbounds i32, ptr %4, i64 %105
  %107 = load i32, ptr %106, align 4, !tbaa !16, !alias.scope !18, !noalias !21, !invariant.group !23
  %108 = sext i32 %107 to i64
  %109 = getelementptr inbounds float, ptr %1, i64 %108
  %110 = atomicrmw fadd ptr %109, float %102 monotonic, align 4
  %111 = add nsw i64 %75, -3
  %112 = getelementptr inbounds float, ptr %25, i64 %111
  %113 = load float, ptr %112, align 4, !tbaa !5, !invariant.group !29
  %114 = fmul fast float %49, %113
  %115 = trunc nuw nsw i64 %111 to i32
  %116 = add nsw i32 %22, %115
  %117 = sext i32 %116 to i64
  %118 = getelementptr inbounds i32, ptr %4, i64 %117
  %119 = load i32, ptr %118, align 4, !tbaa !16, !alias.scope !18, !noalias !21, !invariant.group !23
  %120 = sext i32 %119 to i64
  %121 = getelementptr inbounds float, ptr %1, i64 %120
  %122 = atomicrmw fadd ptr %121, float %114 monotonic, align 4
  %123 = icmp eq i64 %111, 0
  %124 = add nsw i64 %75, -4
  br i1 %123, label %73, label %74

125:                                              ; preds = %8, %17, %73
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #3

attributes #0 = { mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #3 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #4 = { mustprogress willreturn }
attributes #5 = { nounwind }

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
!15 = distinct !{}
!16 = !{!17, !17, i64 0}
!17 = !{!"int", !7, i64 0}
!18 = !{!19}
!19 = distinct !{!19, !20, !"primal"}
!20 = distinct !{!20, !" diff: %"}
!21 = !{!22}
!22 = distinct !{!22, !20, !"shadow_0"}
!23 = distinct !{}
!24 = !{!25}
!25 = distinct !{!25, !26, !"primal"}
!26 = distinct !{!26, !" diff: %"}
!27 = !{!28}
!28 = distinct !{!28, !26, !"shadow_0"}
!29 = distinct !{}
!30 = distinct !{!30, !31, !32}
!31 = !{!"llvm.loop.mustprogress"}
!32 = !{!"llvm.loop.unroll.disable"}
!33 = distinct !{!33, !32}
