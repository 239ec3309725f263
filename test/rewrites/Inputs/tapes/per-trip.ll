; ModuleID = 'per-trip.cu'
source_filename = "per-trip.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef writeonly %2, ptr nocapture noundef %3, ptr nocapture noundef readnone %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #0 {
  %9 = icmp sgt i32 %6, 0
  br i1 %9, label %10, label %30

10:                                               ; preds = %8
  %11 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %12 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %13 = mul i32 %11, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %15 = add i32 %13, %14
  %16 = icmp slt i32 %15, %5
  %17 = icmp sgt i32 %7, 0
  %18 = sext i32 %15 to i64
  %19 = zext i32 %7 to i64
  %20 = shl nuw nsw i64 %19, 2
  %21 = add i32 %7, -1
  %22 = zext i32 %21 to i64
  %23 = sext i32 %5 to i64
  %24 = sext i32 %7 to i64
  %25 = zext nneg i32 %6 to i64
  %26 = add nuw nsw i64 %22, 1
  %27 = and i64 %26, 7
  %28 = icmp eq i64 %27, 0
  %29 = icmp ult i32 %7, 8
  br label %31

30:                                               ; preds = %146, %8
  ret void

31:                                               ; preds = %10, %146
  %32 = phi i64 [ 0, %10 ], [ %147, %146 ]
  %33 = mul nsw i64 %32, %23
  %34 = getelementptr inbounds float, ptr %2, i64 %33
  %35 = getelementptr inbounds float, ptr %3, i64 %33
  br i1 %16, label %36, label %146

36:                                               ; preds = %31
  br i1 %17, label %40, label %37

37:                                               ; preds = %36
  %38 = getelementptr inbounds float, ptr %34, i64 %18
  store float 0.000000e+00, ptr %38, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %39 = getelementptr inbounds float, ptr %35, i64 %18
  store float 0.000000e+00, ptr %39, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  br label %146

40:                                               ; preds = %36
  %41 = add nsw i64 %33, %18
  %42 = mul nsw i64 %41, %24
  %43 = tail call noalias nonnull ptr @malloc(i64 %20) #5, !enzyme_cache_alloc !14
  %44 = getelementptr float, ptr %0, i64 %42
  br label %45

45:                                               ; preds = %45, %40
  %46 = phi i64 [ %48, %45 ], [ 0, %40 ]
  %47 = phi float [ %55, %45 ], [ 0.000000e+00, %40 ]
  %48 = add nuw nsw i64 %46, 1
  %49 = shl i64 %46, 32
  %50 = ashr exact i64 %49, 30
  %51 = getelementptr i8, ptr %44, i64 %50
  %52 = load float, ptr %51, align 4, !tbaa !5, !alias.scope !16, !noalias !19
  %53 = getelementptr inbounds float, ptr %43, i64 %46
  store float %52, ptr %53, align 4, !tbaa !5, !invariant.group !21
  %54 = fmul contract float %52, %52
  %55 = fadd contract float %47, %54
  %56 = icmp eq i64 %48, %19
  br i1 %56, label %57, label %45, !llvm.loop !22

57:                                               ; preds = %45
  %58 = getelementptr inbounds float, ptr %34, i64 %18
  store float %55, ptr %58, align 4, !tbaa !5, !alias.scope !9, !noalias !12
  %59 = getelementptr inbounds float, ptr %35, i64 %18
  %60 = load float, ptr %59, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  store float 0.000000e+00, ptr %59, align 4, !tbaa !5, !alias.scope !12, !noalias !9
  %61 = fmul fast float %60, 2.000000e+00
  %62 = getelementptr float, ptr %1, i64 %42
  br i1 %28, label %76, label %63

63:                                               ; preds = %57, %63
  %64 = phi i64 [ %73, %63 ], [ %22, %57 ]
  %65 = phi i64 [ %74, %63 ], [ 0, %57 ]
  %66 = getelementptr inbounds float, ptr %43, i64 %64
  %67 = load float, ptr %66, align 4, !tbaa !5, !invariant.group !21
  %68 = fmul fast float %61, %67
  %69 = shl i64 %64, 32
  %70 = ashr exact i64 %69, 30
  %71 = getelementptr i8, ptr %62, i64 %70
  %72 = atomicrmw fadd ptr %71, float %68 monotonic, align 4
  %73 = add nsw i64 %64, -1
  %74 = add i64 %65, 1
  %75 = icmp eq i64 %74, %27
  br i1 %75, label %76, label %63, !llvm.loop !25

76:                                               ; preds = %63, %57
  %77 = phi i64 [ %22, %57 ], [ %73, %63 ]
  br i1 %29, label %78, label %79

78:                                               ; preds = %79, %76
  tail call void @free(ptr nonnull %43) #5, !enzyme_cache_free !14
  br label %146

79:                                               ; preds = %76, %79
  %80 = phi i64 [ %145, %79 ], [ %77, %76 ]
  %81 = getelementptr inbounds float, ptr %43, i64 %80
  %82 = load float, ptr %81, align 4, !tbaa !5, !invariant.group !21
  %83 = fmul fast float %61, %82
  %84 = shl i64 %80, 32
  %85 = ashr exact i64 %84, 30
  %86 = getelementptr i8, ptr %62, i64 %85
  %87 = atomicrmw fadd ptr %86, float %83 monotonic, align 4
  %88 = add nsw i64 %80, -1
  %89 = getelementptr inbounds float, ptr %43, i64 %88
  %90 = load float, ptr %89, align 4, !tbaa !5, !invariant.group !21
  %91 = fmul fast float %61, %90
  %92 = shl i64 %88, 32
  %93 = ashr exact i64 %92, 30
  %94 = getelementptr i8, ptr %62, i64 %93
  %95 = atomicrmw fadd ptr %94, float %91 monotonic, align 4
  %96 = add nsw i64 %80, -2
  %97 = getelementptr inbounds float, ptr %43, i64 %96
  %98 = load float, ptr %97, align 4, !tbaa !5, !invariant.group !21
  %99 = fmul fast float %61, %98
  %100 = shl i64 %96, 32
  %101 = ashr exact i64 %100, 30
  %102 = getelementptr i8, ptr %62, i64 %101
  %103 = atomicrmw fadd ptr %102, float %99 monotonic, align 4
  %104 = add nsw i64 %80, -3
  %105 = getelementptr inbounds float, ptr %43, i64 %104
  %106 = load float, ptr %105, align 4, !tbaa !5, !invariant.group !21
  %107 = fmul fast float %61, %106
  %108 = shl i64 %104, 32
  %109 = ashr exact i64 %108, 30
  %110 = getelementptr i8, ptr %62, i64 %109
  %111 = atomicrmw fadd ptr %110, float %107 monotonic, align 4
  %112 = add nsw i64 %80, -4
  %113 = getelementptr inbounds float, ptr %43, i64 %112
  %114 = load float, ptr %113, align 4, !tbaa !5, !invariant.group !21
  %115 = fmul fast float %61, %114
  %116 = shl i64 %112, 32
  %117 = ashr exact i64 %116, 30
  %118 = getelementptr i8, ptr %62, i64 %117
  %119 = atomicrmw fadd ptr %118, float %115 monotonic, align 4
  %120 = add nsw i64 %80, -5
  %121 = getelementptr inbounds float, ptr %43, i64 %120
  %122 = load float, ptr %121, align 4, !tbaa !5, !invariant.group !21
  %123 = fmul fast float %61, %122
  %124 = shl i64 %120, 32
  %125 = ashr exact i64 %124, 30
  %126 = getelementptr i8, ptr %62, i64 %125
  %127 = atomicrmw fadd ptr %126, float %123 monotonic, align 4
  %128 = add nsw i64 %80, -6
  %129 = getelementptr inbounds float, ptr %43, i64 %128
  %130 = load float, ptr %129, align 4, !tbaa !5, !invariant.group !21
  %131 = fmul fast float %61, %130
  %132 = shl i64 %128, 32
  %133 = ashr exact i64 %132, 30
  %134 = getelementptr i8, ptr %62, i64 %133
  %135 = atomicrmw fadd ptr %134, float %131 monotonic, align 4
  %136 = add nsw i64 %80, -7
  %137 = getelementptr inbounds float, ptr %43, i64 %136
  %138 = load float, ptr %137, align 4, !tbaa !5, !invariant.group !21
  %139 = fmul fast float %61, %138
  %140 = shl i64 %136, 32
  %141 = ashr exact i64 %140, 30
  %142 = getelementptr i8, ptr %62, i64 %141
  %143 = atomicrmw fadd ptr %142, float %139 monotonic, align 4
  %144 = icmp eq i64 %136, 0
  %145 = add nsw i64 %80, -8
  br i1 %144, label %78, label %79

146:                                              ; preds = %31, %37, %78
  %147 = add nuw nsw i64 %32, 1
  %148 = icmp eq i64 %147, %25
  br i1 %148, label %30, label %31, !llvm.loop !26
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
!26 = distinct !{!26, !23, !24}
