; ModuleID = 'ragged.cu'
source_filename = "ragged.cu"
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
  br i1 %14, label %15, label %145

15:                                               ; preds = %8
  %16 = icmp sgt i32 %6, 0
  br i1 %16, label %21, label %17

17:                                               ; preds = %15
  %18 = sext i32 %13 to i64
  %19 = getelementptr inbounds float, ptr %2, i64 %18
  store float 0.000000e+00, ptr %19, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %20 = getelementptr inbounds float, ptr %3, i64 %18
  store float 0.000000e+00, ptr %20, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  br label %145

21:                                               ; preds = %15
  %22 = mul nsw i32 %13, %6
  %23 = zext nneg i32 %6 to i64
  %24 = shl nuw nsw i64 %23, 3
  %25 = tail call noalias nonnull ptr @malloc(i64 %24) #5, !enzyme_cache_alloc !14
  br label %26

26:                                               ; preds = %43, %21
  %27 = phi i64 [ %44, %43 ], [ 0, %21 ]
  %28 = phi float [ %57, %43 ], [ 0.000000e+00, %21 ]
  %29 = trunc i64 %27 to i32
  %30 = add nsw i32 %22, %29
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds i32, ptr %4, i64 %31
  %33 = load i32, ptr %32, align 4, !tbaa !16, !alias.scope !18, !noalias !21, !invariant.group !23
  %34 = and i32 %33, 3
  %35 = getelementptr inbounds ptr, ptr %25, i64 %27
  %36 = shl i32 %33, 2
  %37 = and i32 %36, 12
  %38 = add nuw nsw i32 %37, 4
  %39 = zext nneg i32 %38 to i64
  %40 = tail call noalias nonnull ptr @malloc(i64 %39) #5, !enzyme_cache_alloc !24
  store ptr %40, ptr %35, align 4, !invariant.group !26
  %41 = add nuw nsw i32 %34, 1
  %42 = zext nneg i32 %41 to i64
  br label %46

43:                                               ; preds = %46
  %44 = add nuw nsw i64 %27, 1
  %45 = icmp eq i64 %44, %23
  br i1 %45, label %59, label %26, !llvm.loop !27

46:                                               ; preds = %46, %26
  %47 = phi i64 [ %49, %46 ], [ 0, %26 ]
  %48 = phi float [ %57, %46 ], [ %28, %26 ]
  %49 = add nuw nsw i64 %47, 1
  %50 = trunc i64 %47 to i32
  %51 = add nsw i32 %13, %50
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds float, ptr %0, i64 %52
  %54 = load float, ptr %53, align 4, !tbaa !5, !alias.scope !30, !noalias !33
  %55 = getelementptr inbounds float, ptr %40, i64 %47
  store float %54, ptr %55, align 4, !tbaa !5, !invariant.group !35
  %56 = fmul contract float %54, %54
  %57 = fadd contract float %48, %56
  %58 = icmp eq i64 %49, %42
  br i1 %58, label %43, label %46, !llvm.loop !36

59:                                               ; preds = %43
  %60 = sext i32 %13 to i64
  %61 = getelementptr inbounds float, ptr %2, i64 %60
  store float %57, ptr %61, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %62 = getelementptr inbounds float, ptr %3, i64 %60
  %63 = load float, ptr %62, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  store float 0.000000e+00, ptr %62, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  %64 = add nsw i32 %6, -1
  %65 = zext i32 %64 to i64
  %66 = fmul fast float %63, 2.000000e+00
  %67 = and i32 %6, 1
  %68 = icmp eq i32 %67, 0
  br i1 %68, label %92, label %69

69:                                               ; preds = %59
  %70 = add nsw i32 %22, %64
  %71 = sext i32 %70 to i64
  %72 = getelementptr inbounds i32, ptr %4, i64 %71
  %73 = load i32, ptr %72, align 4, !tbaa !16, !alias.scope !18, !noalias !21, !invariant.group !23
  %74 = and i32 %73, 3
  %75 = zext nneg i32 %74 to i64
  %76 = getelementptr inbounds ptr, ptr %25, i64 %65
  %77 = load ptr, ptr %76, align 8, !dereferenceable !37, !invariant.group !26
  br label %78

78:                                               ; preds = %78, %69
  %79 = phi i64 [ %75, %69 ], [ %89, %78 ]
  %80 = getelementptr inbounds float, ptr %77, i64 %79
  %81 = load float, ptr %80, align 4, !tbaa !5, !invariant.group !35
  %82 = fmul fast float %66, %81
  %83 = trunc nuw nsw i64 %79 to i32
  %84 = add nsw i32 %13, %83
  %85 = sext i32 %84 to i64
  %86 = getelementptr inbounds float, ptr %1, i64 %85
  %87 = atomicrmw fadd ptr %86, float %82 monotonic, align 4
  %88 = icmp eq i64 %79, 0
  %89 = add nsw i64 %79, -1
  br i1 %88, label %90, label %78

90:                                               ; preds = %78
  tail call void @free(ptr nonnull %77) #5, !enzyme_cache_free !24
  %91 = add nsw i64 %65, -1
  br label %92

92:                                               ; preds = %90, %59
  %93 = phi i64 [ %65, %59 ], [ %91, %90 ]
  %94 = icmp eq i32 %64, 0
  br i1 %94, label %95, label %122

95:                                               ; preds = %119, %92
  tail call void @free(ptr nonnull %25) #5, !enzyme_cache_free !14
  br label %145

96:                                               ; preds = %133
  tail call void @free(ptr nonnull %132) #5, !enzyme_cache_free !24
  %97 = add nsw i64 %123, -1
  %98 = trunc nuw nsw i64 %97 to i32
  %99 = add nsw i32 %22, %98
  %100 = sext i32 %99 to i64
  %101 = getelementptr inbounds i32, ptr %4, i64 %100
  %102 = load i32, ptr %101, align 4, !tbaa !16, !alias.scope !18, !noalias !21, !invariant.group !23
  %103 = and i32 %102, 3
  %104 = zext nneg i32 %103 to i64
  %105 = getelementptr inbounds ptr, ptr %25, i64 %97
  %106 = load ptr, ptr %105, align 8, !dereferenceable !37, !invariant.group !26
  br label %107

107:                                              ; preds = %107, %96
  %108 = phi i64 [ %104, %96 ], [ %118, %107 ]
  %109 = getelementptr inbounds float, ptr %106, i64 %108
  %110 = load float, ptr %109, align 4, !tbaa !5, !invariant.group !35
  %111 = fmul fast float %66, %110
  %112 = trunc nuw nsw i64 %108 to i32
  %113 = add nsw i32 %13, %112
  %114 = sext i32 %113 to i64
  %115 = getelementptr inbounds float, ptr %1, i64 %114
  %116 = atomicrmw fadd ptr %115, float %111 monotonic, align 4
  %117 = icmp eq i64 %108, 0
  %118 = add nsw i64 %108, -1
  br i1 %117, label %119, label %107

119:                                              ; preds = %107
  %120 = icmp eq i64 %97, 0
  tail call void @free(ptr nonnull %106) #5, !enzyme_cache_free !24
  %121 = add nsw i64 %123, -2
  br i1 %120, label %95, label %122

122:                                              ; preds = %92, %119
  %123 = phi i64 [ %121, %119 ], [ %93, %92 ]
  %124 = trunc nuw nsw i64 %123 to i32
  %125 = add nsw i32 %22, %124
  %126 = sext i32 %125 to i64
  %127 = getelementptr inbounds i32, ptr %4, i64 %126
  %128 = load i32, ptr %127, align 4, !tbaa !16, !alias.scope !18, !noalias !21, !invariant.group !23
  %129 = and i32 %128, 3
  %130 = zext nneg i32 %129 to i64
  %131 = getelementptr inbounds ptr, ptr %25, i64 %123
  %132 = load ptr, ptr %131, align 8, !dereferenceable !37, !invariant.group !26
  br label %133

133:                                              ; preds = %133, %122
  %134 = phi i64 [ %130, %122 ], [ %144, %133 ]
  %135 = getelementptr inbounds float, ptr %132, i64 %134
  %136 = load float, ptr %135, align 4, !tbaa !5, !invariant.group !35
  %137 = fmul fast float %66, %136
  %138 = trunc nuw nsw i64 %134 to i32
  %139 = add nsw i32 %13, %138
  %140 = sext i32 %139 to i64
  %141 = getelementptr inbounds float, ptr %1, i64 %140
  %142 = atomicrmw fadd ptr %141, float %137 monotonic, align 4
  %143 = icmp eq i64 %134, 0
  %144 = add nsw i64 %134, -1
  br i1 %143, label %96, label %133

145:                                              ; preds = %8, %17, %95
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
!25 = distinct !{}
!26 = distinct !{}
!27 = distinct !{!27, !28, !29}
!28 = !{!"llvm.loop.mustprogress"}
!29 = !{!"llvm.loop.unroll.disable"}
!30 = !{!31}
!31 = distinct !{!31, !32, !"primal"}
!32 = distinct !{!32, !" diff: %"}
!33 = !{!34}
!34 = distinct !{!34, !32, !"shadow_0"}
!35 = distinct !{}
!36 = distinct !{!36, !28, !29}
!37 = !{i64 8}
