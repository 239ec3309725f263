; ModuleID = 'in-place.cu'
source_filename = "in-place.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef %2, ptr nocapture noundef %3, ptr nocapture noundef readnone %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #0 {
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %13 = add i32 %11, %12
  %14 = icmp slt i32 %13, %5
  %15 = icmp sgt i32 %7, 0
  %16 = and i1 %14, %15
  br i1 %16, label %17, label %133

17:                                               ; preds = %8
  %18 = mul nsw i32 %13, %7
  %19 = sext i32 %13 to i64
  %20 = getelementptr inbounds float, ptr %0, i64 %19
  %21 = zext nneg i32 %7 to i64
  %22 = shl nuw nsw i64 %21, 2
  %23 = tail call noalias nonnull ptr @malloc(i64 %22) #5, !enzyme_cache_alloc !5
  %24 = tail call noalias nonnull ptr @malloc(i64 %22) #5, !enzyme_cache_alloc !7
  br label %25

25:                                               ; preds = %25, %17
  %26 = phi i64 [ %27, %25 ], [ 0, %17 ]
  %27 = add nuw nsw i64 %26, 1
  %28 = trunc i64 %26 to i32
  %29 = add nsw i32 %18, %28
  %30 = sext i32 %29 to i64
  %31 = getelementptr inbounds float, ptr %2, i64 %30
  %32 = load float, ptr %31, align 4, !tbaa !9, !alias.scope !13, !noalias !16
  %33 = load float, ptr %20, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %34 = fadd contract float %32, %33
  %35 = fmul contract float %32, %34
  store float %35, ptr %31, align 4, !tbaa !9, !alias.scope !13, !noalias !16
  %36 = getelementptr inbounds float, ptr %24, i64 %26
  store float %32, ptr %36, align 4, !tbaa !9, !invariant.group !23
  %37 = getelementptr inbounds float, ptr %23, i64 %26
  store float %34, ptr %37, align 4, !invariant.group !24
  %38 = icmp eq i64 %27, %21
  br i1 %38, label %103, label %25, !llvm.loop !25

39:                                               ; preds = %40, %130
  tail call void @free(ptr nonnull %23) #5, !enzyme_cache_free !5
  tail call void @free(ptr nonnull %24) #5, !enzyme_cache_free !7
  br label %133

40:                                               ; preds = %130, %40
  %41 = phi i64 [ %102, %40 ], [ %131, %130 ]
  %42 = trunc nuw nsw i64 %41 to i32
  %43 = add nsw i32 %18, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds float, ptr %3, i64 %44
  %46 = load float, ptr %45, align 4, !tbaa !9, !alias.scope !16, !noalias !13
  store float 0.000000e+00, ptr %45, align 4, !tbaa !9, !alias.scope !16, !noalias !13
  %47 = getelementptr inbounds float, ptr %23, i64 %41
  %48 = load float, ptr %47, align 4, !invariant.group !24
  %49 = fmul fast float %48, %46
  %50 = getelementptr inbounds float, ptr %24, i64 %41
  %51 = load float, ptr %50, align 4, !tbaa !9, !invariant.group !23
  %52 = fmul fast float %51, %46
  %53 = fadd fast float %52, %49
  %54 = atomicrmw fadd ptr %106, float %52 monotonic, align 4
  %55 = atomicrmw fadd ptr %45, float %53 monotonic, align 4
  %56 = add nsw i64 %41, -1
  %57 = trunc nuw nsw i64 %56 to i32
  %58 = add nsw i32 %18, %57
  %59 = sext i32 %58 to i64
  %60 = getelementptr inbounds float, ptr %3, i64 %59
  %61 = load float, ptr %60, align 4, !tbaa !9, !alias.scope !16, !noalias !13
  store float 0.000000e+00, ptr %60, align 4, !tbaa !9, !alias.scope !16, !noalias !13
  %62 = getelementptr inbounds float, ptr %23, i64 %56
  %63 = load float, ptr %62, align 4, !invariant.group !24
  %64 = fmul fast float %63, %61
  %65 = getelementptr inbounds float, ptr %24, i64 %56
  %66 = load float, ptr %65, align 4, !tbaa !9, !invariant.group !23
  %67 = fmul fast float %66, %61
  %68 = fadd fast float %67, %64
  %69 = atomicrmw fadd ptr %106, float %67 monotonic, align 4
  %70 = atomicrmw fadd ptr %60, float %68 monotonic, align 4
  %71 = add nsw i64 %41, -2
  %72 = trunc nuw nsw i64 %71 to i32
  %73 = add nsw i32 %18, %72
  %74 = sext i32 %73 to i64
  %75 = getelementptr inbounds float, ptr %3, i64 %74
  %76 = load float, ptr %75, align 4, !tbaa !9, !alias.scope !16, !noalias !13
  store float 0.000000e+00, ptr %75, align 4, !tbaa !9, !alias.scope !16, !noalias !13
  %77 = getelementptr inbounds float, ptr %23, i64 %71
  %78 = load float, ptr %77, align 4, !invariant.group !24
  %79 = fmul fast float %78, %76
  %80 = getelementptr inbounds float, ptr %24, i64 %71
  %81 = load float, ptr %80, align 4, !tbaa !9, !invariant.group !23
  %82 = fmul fast float %81, %76
  %83 = fadd fast float %82, %79
  %84 = atomicrmw fadd ptr %106, float %82 monotonic, align 4
  %85 = atomicrmw fadd ptr %75, float %83 monotonic, align 4
  %86 = add nsw i64 %41, -3
  %87 = trunc nuw nsw i64 %86 to i32
  %88 = add nsw i32 %18, %87
  %89 = sext i32 %88 to i64
  %90 = getelementptr inbounds float, ptr %3, i64 %89
  %91 = load float, ptr %90, align 4, !tbaa !9, !alias.scope !16, !noalias !13
  store float 0.000000e+00, ptr %90, align 4, !tbaa !9, !alias.scope !16, !noalias !13
  %92 = getelementptr inbounds float, ptr %23, i64 %86
  %93 = load float, ptr %92, align 4, !invariant.group !24
  %94 = fmul fast float %93, %91
  %95 = getelementptr inbounds float, ptr %24, i64 %86
  %96 = load float, ptr %95, align 4, !tbaa !9, !invariant.group !23
  %97 = fmul fast float %96, %91
  %98 = fadd fast float %97, %94
  %99 = atomicrmw fadd ptr %106, float %97 monotonic, align 4
  %100 = atomicrmw fadd ptr %90, float %98 monotonic, align 4
  %101 = icmp eq i64 %86, 0
  %102 = add nsw i64 %41, -4
  br i1 %101, label %39, label %40

103:                                              ; preds = %25
  %104 = add nsw i32 %7, -1
  %105 = zext i32 %104 to i64
  %106 = getelementptr inbounds float, ptr %1, i64 %19
  %107 = and i32 %7, 3
  %108 = zext nneg i32 %107 to i64
  %109 = icmp eq i32 %107, 0
  br i1 %109, label %130, label %110

110:                                              ; preds = %103, %110
  %111 = phi i64 [ %127, %110 ], [ %105, %103 ]
  %112 = phi i64 [ %128, %110 ], [ 0, %103 ]
  %113 = trunc nuw nsw i64 %111 to i32
  %114 = add nsw i32 %18, %113
  %115 = sext i32 %114 to i64
  %116 = getelementptr inbounds float, ptr %3, i64 %115
  %117 = load float, ptr %116, align 4, !tbaa !9, !alias.scope !16, !noalias !13
  store float 0.000000e+00, ptr %116, align 4, !tbaa !9, !alias.scope !16, !noalias !13
  %118 = getelementptr inbounds float, ptr %23, i64 %111
  %119 = load float, ptr %118, align 4, !invariant.group !24
  %120 = fmul fast float %119, %117
  %121 = getelementptr inbounds float, ptr %24, i64 %111
  %122 = load float, ptr %121, align 4, !tbaa !9, !invariant.group !23
  %123 = fmul fast float %122, %117
  %124 = fadd fast float %123, %120
  %125 = atomicrmw fadd ptr %106, float %123 monotonic, align 4
  %126 = atomicrmw fadd ptr %116, float %124 monotonic, align 4
  %127 = add nsw i64 %111, -1
  %128 = add i64 %112, 1
  %129 = icmp eq i64 %128, %108
  br i1 %129, label %130, label %110, !llvm.loop !28

130:                                              ; preds = %110, %103
  %131 = phi i64 [ %105, %103 ], [ %127, %110 ]
  %132 = icmp ult i32 %7, 4
  br i1 %132, label %39, label %40

133:                                              ; preds = %8, %39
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
!5 = !{!6}
!6 = distinct !{}
!7 = !{!8}
!8 = distinct !{}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C++ TBAA"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"primal"}
!15 = distinct !{!15, !" diff: %"}
!16 = !{!17}
!17 = distinct !{!17, !15, !"shadow_0"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"primal"}
!20 = distinct !{!20, !" diff: %"}
!21 = !{!22}
!22 = distinct !{!22, !20, !"shadow_0"}
!23 = distinct !{}
!24 = distinct !{}
!25 = distinct !{!25, !26, !27}
!26 = !{!"llvm.loop.mustprogress"}
!27 = !{!"llvm.loop.unroll.disable"}
!28 = distinct !{!28, !27}
