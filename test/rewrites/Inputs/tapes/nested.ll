; ModuleID = 'nested.cu'
source_filename = "nested.cu"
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
  %22 = icmp sgt i32 %7, 0
  %23 = mul nsw i32 %13, %7
  %24 = add i32 %7, -1
  %25 = zext i32 %24 to i64
  %26 = zext nneg i32 %6 to i64
  %27 = add nuw nsw i64 %25, 1
  %28 = shl nuw nsw i64 %26, 2
  %29 = mul i64 %28, %27
  %30 = tail call noalias nonnull ptr @malloc(i64 %29) #5, !enzyme_cache_alloc !14
  %31 = zext nneg i32 %7 to i64
  br label %32

32:                                               ; preds = %40, %21
  %33 = phi i64 [ %35, %40 ], [ 0, %21 ]
  %34 = phi float [ %41, %40 ], [ 0.000000e+00, %21 ]
  %35 = add nuw nsw i64 %33, 1
  %36 = trunc i64 %33 to i32
  br i1 %22, label %37, label %40

37:                                               ; preds = %32
  %38 = mul nuw nsw i64 %33, %27
  %39 = getelementptr float, ptr %30, i64 %38
  br label %43

40:                                               ; preds = %43, %32
  %41 = phi float [ %34, %32 ], [ %56, %43 ]
  %42 = icmp eq i64 %35, %26
  br i1 %42, label %58, label %32, !llvm.loop !16

43:                                               ; preds = %37, %43
  %44 = phi i64 [ %46, %43 ], [ 0, %37 ]
  %45 = phi float [ %56, %43 ], [ %34, %37 ]
  %46 = add nuw nsw i64 %44, 1
  %47 = trunc i64 %44 to i32
  %48 = add nsw i32 %23, %47
  %49 = mul nsw i32 %48, %6
  %50 = add nsw i32 %49, %36
  %51 = sext i32 %50 to i64
  %52 = getelementptr inbounds float, ptr %0, i64 %51
  %53 = load float, ptr %52, align 4, !tbaa !5, !alias.scope !19, !noalias !22
  %54 = getelementptr float, ptr %39, i64 %44
  store float %53, ptr %54, align 4, !tbaa !5, !invariant.group !24
  %55 = fmul contract float %53, %53
  %56 = fadd contract float %45, %55
  %57 = icmp eq i64 %46, %31
  br i1 %57, label %40, label %43, !llvm.loop !25

58:                                               ; preds = %40
  %59 = sext i32 %13 to i64
  %60 = getelementptr inbounds float, ptr %2, i64 %59
  store float %41, ptr %60, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %61 = getelementptr inbounds float, ptr %3, i64 %59
  %62 = load float, ptr %61, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  store float 0.000000e+00, ptr %61, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  %63 = add nsw i32 %6, -1
  %64 = zext nneg i32 %63 to i64
  %65 = fmul fast float %62, 2.000000e+00
  %66 = add nuw nsw i64 %25, 1
  %67 = and i64 %66, 3
  %68 = icmp eq i64 %67, 0
  %69 = icmp ult i32 %7, 4
  br label %96

70:                                               ; preds = %71
  tail call void @free(ptr nonnull %30) #5, !enzyme_cache_free !14
  br label %145

71:                                               ; preds = %94, %98, %96
  %72 = icmp eq i64 %97, 0
  %73 = add nsw i64 %97, -1
  br i1 %72, label %70, label %96

74:                                               ; preds = %96
  %75 = mul nuw nsw i64 %97, %31
  %76 = getelementptr float, ptr %30, i64 %75
  %77 = trunc nuw nsw i64 %97 to i32
  br i1 %68, label %94, label %78

78:                                               ; preds = %74, %78
  %79 = phi i64 [ %91, %78 ], [ %25, %74 ]
  %80 = phi i64 [ %92, %78 ], [ 0, %74 ]
  %81 = getelementptr float, ptr %76, i64 %79
  %82 = load float, ptr %81, align 4, !tbaa !5, !invariant.group !24
  %83 = fmul fast float %65, %82
  %84 = trunc nuw nsw i64 %79 to i32
  %85 = add nsw i32 %23, %84
  %86 = mul nsw i32 %85, %6
  %87 = add nsw i32 %86, %77
  %88 = sext i32 %87 to i64
  %89 = getelementptr inbounds float, ptr %1, i64 %88
  %90 = atomicrmw fadd ptr %89, float %83 monotonic, align 4
  %91 = add nsw i64 %79, -1
  %92 = add i64 %80, 1
  %93 = icmp eq i64 %92, %67
  br i1 %93, label %94, label %78, !llvm.loop !26

94:                                               ; preds = %78, %74
  %95 = phi i64 [ %25, %74 ], [ %91, %78 ]
  br i1 %69, label %71, label %98

96:                                               ; preds = %71, %58
  %97 = phi i64 [ %64, %58 ], [ %73, %71 ]
  br i1 %22, label %74, label %71

98:                                               ; preds = %94, %98
  %99 = phi i64 [ %144, %98 ], [ %95, %94 ]
  %100 = getelementptr float, ptr %76, i64 %99
  %101 = load float, ptr %100, align 4, !tbaa !5, !invariant.group !24
  %102 = fmul fast float %65, %101
  %103 = trunc nuw nsw i64 %99 to i32
  %104 = add nsw i32 %23, %103
  %105 = mul nsw i32 %104, %6
  %106 = add nsw i32 %105, %77
  %107 = sext i32 %106 to i64
  %108 = getelementptr inbounds float, ptr %1, i64 %107
  %109 = atomicrmw fadd ptr %108, float %102 monotonic, align 4
  %110 = add nsw i64 %99, -1
  %111 = getelementptr float, ptr %76, i64 %110
  %112 = load float, ptr %111, align 4, !tbaa !5, !invariant.group !24
  %113 = fmul fast float %65, %112
  %114 = trunc nuw nsw i64 %110 to i32
  %115 = add nsw i32 %23, %114
  %116 = mul nsw i32 %115, %6
  %117 = add nsw i32 %116, %77
  %118 = sext i32 %117 to i64
  %119 = getelementptr inbounds float, ptr %1, i64 %118
  %120 = atomicrmw fadd ptr %119, float %113 monotonic, align 4
  %121 = add nsw i64 %99, -2
  %122 = getelementptr float, ptr %76, i64 %121
  %123 = load float, ptr %122, align 4, !tbaa !5, !invariant.group !24
  %124 = fmul fast float %65, %123
  %125 = trunc nuw nsw i64 %121 to i32
  %126 = add nsw i32 %23, %125
  %127 = mul nsw i32 %126, %6
  %128 = add nsw i32 %127, %77
  %129 = sext i32 %128 to i64
  %130 = getelementptr inbounds float, ptr %1, i64 %129
  %131 = atomicrmw fadd ptr %130, float %124 monotonic, align 4
  %132 = add nsw i64 %99, -3
  %133 = getelementptr float, ptr %76, i64 %132
  %134 = load float, ptr %133, align 4, !tbaa !5, !invariant.group !24
  %135 = fmul fast float %65, %134
  %136 = trunc nuw nsw i64 %132 to i32
  %137 = add nsw i32 %23, %136
  %138 = mul nsw i32 %137, %6
  %139 = add nsw i32 %138, %77
  %140 = sext i32 %139 to i64
  %141 = getelementptr inbounds float, ptr %1, i64 %140
  %142 = atomicrmw fadd ptr %141, float %135 monotonic, align 4
  %143 = icmp eq i64 %132, 0
  %144 = add nsw i64 %99, -4
  br i1 %143, label %71, label %98

145:                                              ; preds = %8, %17, %70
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
!16 = distinct !{!16, !17, !18}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!"llvm.loop.unroll.disable"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"primal"}
!21 = distinct !{!21, !" diff: %"}
!22 = !{!23}
!23 = distinct !{!23, !21, !"shadow_0"}
!24 = distinct !{}
!25 = distinct !{!25, !17, !18}
!26 = distinct !{!26, !18}
