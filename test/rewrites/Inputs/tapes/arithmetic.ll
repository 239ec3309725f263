; ModuleID = 'arithmetic.cu'
source_filename = "arithmetic.cu"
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
  br i1 %14, label %15, label %138

15:                                               ; preds = %8
  %16 = icmp sgt i32 %7, 0
  br i1 %16, label %21, label %17

17:                                               ; preds = %15
  %18 = sext i32 %13 to i64
  %19 = getelementptr inbounds float, ptr %2, i64 %18
  store float 0.000000e+00, ptr %19, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %20 = getelementptr inbounds float, ptr %3, i64 %18
  store float 0.000000e+00, ptr %20, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  br label %138

21:                                               ; preds = %15
  %22 = mul nsw i32 %13, %7
  %23 = zext nneg i32 %7 to i64
  %24 = shl nuw nsw i64 %23, 2
  %25 = tail call noalias nonnull ptr @malloc(i64 %24) #5, !enzyme_cache_alloc !14
  br label %26

26:                                               ; preds = %26, %21
  %27 = phi i64 [ %29, %26 ], [ 0, %21 ]
  %28 = phi float [ %43, %26 ], [ 0.000000e+00, %21 ]
  %29 = add nuw nsw i64 %27, 1
  %30 = trunc i64 %27 to i32
  %31 = add nsw i32 %22, %30
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds float, ptr %0, i64 %32
  %34 = load float, ptr %33, align 4, !tbaa !5, !alias.scope !16, !noalias !19
  %35 = getelementptr inbounds i32, ptr %4, i64 %27
  %36 = load i32, ptr %35, align 4, !tbaa !21, !alias.scope !23, !noalias !26, !invariant.group !28
  %37 = sitofp i32 %36 to float
  %38 = fmul contract float %34, %37
  %39 = uitofp nneg i32 %30 to float
  %40 = fadd contract float %38, %39
  %41 = getelementptr inbounds float, ptr %25, i64 %27
  store float %40, ptr %41, align 4, !invariant.group !29
  %42 = fmul contract float %40, %40
  %43 = fadd contract float %28, %42
  %44 = icmp eq i64 %29, %23
  br i1 %44, label %45, label %26, !llvm.loop !30

45:                                               ; preds = %26
  %46 = sext i32 %13 to i64
  %47 = getelementptr inbounds float, ptr %2, i64 %46
  store float %43, ptr %47, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %48 = getelementptr inbounds float, ptr %3, i64 %46
  %49 = load float, ptr %48, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  store float 0.000000e+00, ptr %48, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  %50 = add nsw i32 %7, -1
  %51 = zext i32 %50 to i64
  %52 = fmul fast float %49, 2.000000e+00
  %53 = and i32 %7, 3
  %54 = zext nneg i32 %53 to i64
  %55 = icmp eq i32 %53, 0
  br i1 %55, label %75, label %56

56:                                               ; preds = %45, %56
  %57 = phi i64 [ %72, %56 ], [ %51, %45 ]
  %58 = phi i64 [ %73, %56 ], [ 0, %45 ]
  %59 = getelementptr inbounds float, ptr %25, i64 %57
  %60 = load float, ptr %59, align 4, !invariant.group !29
  %61 = trunc nuw nsw i64 %57 to i32
  %62 = and i64 %57, 4294967295
  %63 = getelementptr inbounds i32, ptr %4, i64 %62
  %64 = load i32, ptr %63, align 4, !tbaa !21, !alias.scope !23, !noalias !26, !invariant.group !28
  %65 = sitofp i32 %64 to float
  %66 = fmul fast float %52, %60
  %67 = fmul fast float %66, %65
  %68 = add nsw i32 %22, %61
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds float, ptr %1, i64 %69
  %71 = atomicrmw fadd ptr %70, float %67 monotonic, align 4
  %72 = add nsw i64 %57, -1
  %73 = add i64 %58, 1
  %74 = icmp eq i64 %73, %54
  br i1 %74, label %75, label %56, !llvm.loop !33

75:                                               ; preds = %56, %45
  %76 = phi i64 [ %51, %45 ], [ %72, %56 ]
  %77 = icmp ult i32 %7, 4
  br i1 %77, label %78, label %79

78:                                               ; preds = %79, %75
  tail call void @free(ptr nonnull %25) #5, !enzyme_cache_free !14
  br label %138

79:                                               ; preds = %75, %79
  %80 = phi i64 [ %137, %79 ], [ %76, %75 ]
  %81 = getelementptr inbounds float, ptr %25, i64 %80
  %82 = load float, ptr %81, align 4, !invariant.group !29
  %83 = trunc nuw nsw i64 %80 to i32
  %84 = and i64 %80, 4294967295
  %85 = getelementptr inbounds i32, ptr %4, i64 %84
  %86 = load i32, ptr %85, align 4, !tbaa !21, !alias.scope !23, !noalias !26, !invariant.group !28
  %87 = sitofp i32 %86 to float
  %88 = fmul fast float %52, %82
  %89 = fmul fast float %88, %87
  %90 = add nsw i32 %22, %83
  %91 = sext i32 %90 to i64
  %92 = getelementptr inbounds float, ptr %1, i64 %91
  %93 = atomicrmw fadd ptr %92, float %89 monotonic, align 4
  %94 = add nsw i64 %80, -1
  %95 = getelementptr inbounds float, ptr %25, i64 %94
  %96 = load float, ptr %95, align 4, !invariant.group !29
  %97 = trunc nuw nsw i64 %94 to i32
  %98 = and i64 %94, 4294967295
  %99 = getelementptr inbounds i32, ptr %4, i64 %98
  %100 = load i32, ptr %99, align 4, !tbaa !21, !alias.scope !23, !noalias !26, !invariant.group !28
  %101 = sitofp i32 %100 to float
  %102 = fmul fast float %52, %96
  %103 = fmul fast float %102, %101
  %104 = add nsw i32 %22, %97
  %105 = sext i32 %104 to i64
  %106 = getelementptr inbounds float, ptr %1, i64 %105
  %107 = atomicrmw fadd ptr %106, float %103 monotonic, align 4
  %108 = add nsw i64 %80, -2
  %109 = getelementptr inbounds float, ptr %25, i64 %108
  %110 = load float, ptr %109, align 4, !invariant.group !29
  %111 = trunc nuw nsw i64 %108 to i32
  %112 = and i64 %108, 4294967295
  %113 = getelementptr inbounds i32, ptr %4, i64 %112
  %114 = load i32, ptr %113, align 4, !tbaa !21, !alias.scope !23, !noalias !26, !invariant.group !28
  %115 = sitofp i32 %114 to float
  %116 = fmul fast float %52, %110
  %117 = fmul fast float %116, %115
  %118 = add nsw i32 %22, %111
  %119 = sext i32 %118 to i64
  %120 = getelementptr inbounds float, ptr %1, i64 %119
  %121 = atomicrmw fadd ptr %120, float %117 monotonic, align 4
  %122 = add nsw i64 %80, -3
  %123 = getelementptr inbounds float, ptr %25, i64 %122
  %124 = load float, ptr %123, align 4, !invariant.group !29
  %125 = trunc nuw nsw i64 %122 to i32
  %126 = and i64 %122, 4294967295
  %127 = getelementptr inbounds i32, ptr %4, i64 %126
  %128 = load i32, ptr %127, align 4, !tbaa !21, !alias.scope !23, !noalias !26, !invariant.group !28
  %129 = sitofp i32 %128 to float
  %130 = fmul fast float %52, %124
  %131 = fmul fast float %130, %129
  %132 = add nsw i32 %22, %125
  %133 = sext i32 %132 to i64
  %134 = getelementptr inbounds float, ptr %1, i64 %133
  %135 = atomicrmw fadd ptr %134, float %131 monotonic, align 4
  %136 = icmp eq i64 %122, 0
  %137 = add nsw i64 %80, -4
  br i1 %136, label %78, label %79

138:                                              ; preds = %8, %17, %78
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
!21 = !{!22, !22, i64 0}
!22 = !{!"int", !7, i64 0}
!23 = !{!24}
!24 = distinct !{!24, !25, !"primal"}
!25 = distinct !{!25, !" diff: %"}
!26 = !{!27}
!27 = distinct !{!27, !25, !"shadow_0"}
!28 = distinct !{}
!29 = distinct !{}
!30 = distinct !{!30, !31, !32}
!31 = !{!"llvm.loop.mustprogress"}
!32 = !{!"llvm.loop.unroll.disable"}
!33 = distinct !{!33, !32}
