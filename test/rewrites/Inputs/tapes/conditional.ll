; ModuleID = 'conditional.cu'
source_filename = "conditional.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef writeonly %2, ptr nocapture noundef %3, ptr nocapture noundef readnone %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #0 {
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %13 = add i32 %11, %12
  %14 = icmp slt i32 %13, %5
  br i1 %14, label %15, label %126

15:                                               ; preds = %8
  %16 = icmp sgt i32 %7, 0
  br i1 %16, label %21, label %17

17:                                               ; preds = %15
  %18 = sext i32 %13 to i64
  %19 = getelementptr inbounds float, ptr %2, i64 %18
  store float 0.000000e+00, ptr %19, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %20 = getelementptr inbounds float, ptr %3, i64 %18
  store float 0.000000e+00, ptr %20, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  br label %126

21:                                               ; preds = %15
  %22 = mul nsw i32 %13, %7
  %23 = zext nneg i32 %7 to i64
  %24 = shl nuw nsw i64 %23, 2
  %25 = tail call noalias nonnull ptr @malloc(i64 %24) #5, !enzyme_cache_alloc !14
  br label %26

26:                                               ; preds = %40, %21
  %27 = phi i64 [ %29, %40 ], [ 0, %21 ]
  %28 = phi float [ %41, %40 ], [ 0.000000e+00, %21 ]
  %29 = add nuw nsw i64 %27, 1
  %30 = trunc i64 %27 to i32
  %31 = add nsw i32 %22, %30
  %32 = icmp slt i32 %31, %6
  br i1 %32, label %33, label %40

33:                                               ; preds = %26
  %34 = sext i32 %31 to i64
  %35 = getelementptr inbounds float, ptr %0, i64 %34
  %36 = load float, ptr %35, align 4, !tbaa !5, !alias.scope !16, !noalias !19
  %37 = getelementptr inbounds float, ptr %25, i64 %27
  store float %36, ptr %37, align 4, !tbaa !5, !invariant.group !21
  %38 = fmul contract float %36, %36
  %39 = fadd contract float %28, %38
  br label %40

40:                                               ; preds = %33, %26
  %41 = phi float [ %39, %33 ], [ %28, %26 ]
  %42 = icmp eq i64 %29, %23
  br i1 %42, label %43, label %26, !llvm.loop !22

43:                                               ; preds = %40
  %44 = sext i32 %13 to i64
  %45 = getelementptr inbounds float, ptr %2, i64 %44
  store float %41, ptr %45, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %46 = getelementptr inbounds float, ptr %3, i64 %44
  %47 = load float, ptr %46, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  store float 0.000000e+00, ptr %46, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  %48 = add nsw i32 %7, -1
  %49 = zext i32 %48 to i64
  %50 = fmul fast float %47, 2.000000e+00
  %51 = and i32 %7, 3
  %52 = zext nneg i32 %51 to i64
  %53 = icmp eq i32 %51, 0
  br i1 %53, label %71, label %54

54:                                               ; preds = %43, %67
  %55 = phi i64 [ %68, %67 ], [ %49, %43 ]
  %56 = phi i64 [ %69, %67 ], [ 0, %43 ]
  %57 = trunc nuw nsw i64 %55 to i32
  %58 = add nsw i32 %22, %57
  %59 = icmp slt i32 %58, %6
  br i1 %59, label %60, label %67

60:                                               ; preds = %54
  %61 = getelementptr inbounds float, ptr %25, i64 %55
  %62 = load float, ptr %61, align 4, !tbaa !5, !invariant.group !21
  %63 = fmul fast float %50, %62
  %64 = sext i32 %58 to i64
  %65 = getelementptr inbounds float, ptr %1, i64 %64
  %66 = atomicrmw fadd ptr %65, float %63 monotonic, align 4
  br label %67

67:                                               ; preds = %60, %54
  %68 = add nsw i64 %55, -1
  %69 = add i64 %56, 1
  %70 = icmp eq i64 %69, %52
  br i1 %70, label %71, label %54, !llvm.loop !25

71:                                               ; preds = %67, %43
  %72 = phi i64 [ %49, %43 ], [ %68, %67 ]
  %73 = icmp ult i32 %7, 4
  br i1 %73, label %74, label %121

74:                                               ; preds = %111, %71
  tail call void @free(ptr nonnull %25) #5, !enzyme_cache_free !14
  br label %126

75:                                               ; preds = %121, %114
  %76 = add nsw i64 %122, -1
  %77 = trunc nuw nsw i64 %76 to i32
  %78 = add nsw i32 %22, %77
  %79 = icmp slt i32 %78, %6
  br i1 %79, label %80, label %87

80:                                               ; preds = %75
  %81 = getelementptr inbounds float, ptr %25, i64 %76
  %82 = load float, ptr %81, align 4, !tbaa !5, !invariant.group !21
  %83 = fmul fast float %50, %82
  %84 = sext i32 %78 to i64
  %85 = getelementptr inbounds float, ptr %1, i64 %84
  %86 = atomicrmw fadd ptr %85, float %83 monotonic, align 4
  br label %87

87:                                               ; preds = %80, %75
  %88 = add nsw i64 %122, -2
  %89 = trunc nuw nsw i64 %88 to i32
  %90 = add nsw i32 %22, %89
  %91 = icmp slt i32 %90, %6
  br i1 %91, label %92, label %99

92:                                               ; preds = %87
  %93 = getelementptr inbounds float, ptr %25, i64 %88
  %94 = load float, ptr %93, align 4, !tbaa !5, !invariant.group !21
  %95 = fmul fast float %50, %94
  %96 = sext i32 %90 to i64
  %97 = getelementptr inbounds float, ptr %1, i64 %96
  %98 = atomicrmw fadd ptr %97, float %95 monotonic, align 4
  br label %99

99:                                               ; preds = %92, %87
  %100 = add nsw i64 %122, -3
  %101 = trunc nuw nsw i64 %100 to i32
  %102 = add nsw i32 %22, %101
  %103 = icmp slt i32 %102, %6
  br i1 %103, label %104, label %111

104:                                              ; preds = %99
  %105 = getelementptr inbounds float, ptr %25, i64 %100
  %106 = load float, ptr %105, align 4, !tbaa !5, !invariant.group !21
  %107 = fmul fast float %50, %106
  %108 = sext i32 %102 to i64
  %109 = getelementptr inbounds float, ptr %1, i64 %108
  %110 = atomicrmw fadd ptr %109, float %107 monotonic, align 4
  br label %111

111:                                              ; preds = %104, %99
  %112 = icmp eq i64 %100, 0
  %113 = add nsw i64 %122, -4
  br i1 %112, label %74, label %121

114:                                              ; preds = %121
  %115 = getelementptr inbounds float, ptr %25, i64 %122
  %116 = load float, ptr %115, align 4, !tbaa !5, !invariant.group !21
  %117 = fmul fast float %50, %116
  %118 = sext i32 %124 to i64
  %119 = getelementptr inbounds float, ptr %1, i64 %118
  %120 = atomicrmw fadd ptr %119, float %117 monotonic, align 4
  br label %75

121:                                              ; preds = %71, %111
  %122 = phi i64 [ %113, %111 ], [ %72, %71 ]
  %123 = trunc nuw nsw i64 %122 to i32
  %124 = add nsw i32 %22, %123
  %125 = icmp slt i32 %124, %6
  br i1 %125, label %114, label %75

126:                                              ; preds = %8, %17, %74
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
!16 = !{!17}
!17 = distinct !{!17, !18, !"primal"}
!18 = distinct !{!18, !" diff: %"}
!19 = !{!20}
!20 = distinct !{!20, !18, !"shadow_0"}
!21 = distinct !{}
!22 = distinct !{!22, !23, !24}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !{!"llvm.loop.unroll.disable"}
!25 = distinct !{!25, !24}
