; ModuleID = 'growing.cu'
source_filename = "growing.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef %2, ptr nocapture noundef %3, ptr nocapture noundef readonly %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #0 {
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #6
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #6
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #6
  %13 = add i32 %11, %12
  %14 = icmp slt i32 %13, %5
  br i1 %14, label %15, label %168

15:                                               ; preds = %8
  %16 = sext i32 %13 to i64
  %17 = getelementptr inbounds i32, ptr %4, i64 %16
  %18 = load i32, ptr %17, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !14
  %19 = sitofp i32 %18 to float
  %20 = icmp sgt i32 %18, 0
  br i1 %20, label %21, label %168

21:                                               ; preds = %15
  %22 = getelementptr inbounds float, ptr %0, i64 %16
  %23 = getelementptr inbounds float, ptr %2, i64 %16
  %24 = load float, ptr %22, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %25 = load float, ptr %23, align 4, !tbaa !15, !alias.scope !22, !noalias !25
  br label %26

26:                                               ; preds = %54, %21
  %27 = phi ptr [ null, %21 ], [ %55, %54 ]
  %28 = phi ptr [ null, %21 ], [ %56, %54 ]
  %29 = phi i64 [ 0, %21 ], [ %33, %54 ]
  %30 = phi float [ %25, %21 ], [ %58, %54 ]
  %31 = phi float [ %24, %21 ], [ %59, %54 ]
  %32 = phi float [ 0.000000e+00, %21 ], [ %63, %54 ]
  %33 = add nuw nsw i64 %29, 1
  %34 = and i64 %29, 1
  %35 = icmp eq i64 %34, 0
  %36 = tail call range(i64 0, 64) i64 @llvm.ctpop.i64(i64 %33)
  %37 = icmp ult i64 %36, 3
  %38 = and i1 %35, %37
  br i1 %38, label %41, label %39

39:                                               ; preds = %26
  %40 = getelementptr inbounds float, ptr %27, i64 %29
  store float %32, ptr %40, align 4, !invariant.group !27
  br label %54

41:                                               ; preds = %26
  %42 = tail call range(i64 1, 64) i64 @llvm.ctlz.i64(i64 %33, i1 true)
  %43 = sub nuw nsw i64 64, %42
  %44 = shl i64 4, %43
  %45 = icmp eq i64 %29, 0
  %46 = lshr exact i64 %44, 1
  %47 = select i1 %45, i64 0, i64 %46
  %48 = tail call noalias nonnull ptr @malloc(i64 %44) #7
  %49 = sub i64 %44, %47
  %50 = getelementptr inbounds i8, ptr %48, i64 %47
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %50, i8 0, i64 %49, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %48, ptr align 1 %27, i64 %47, i1 false)
  %51 = getelementptr inbounds float, ptr %48, i64 %29
  store float %32, ptr %51, align 4, !invariant.group !27
  %52 = tail call noalias nonnull ptr @malloc(i64 %44) #7
  %53 = getelementptr inbounds i8, ptr %52, i64 %47
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %53, i8 0, i64 %49, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %52, ptr align 1 %28, i64 %47, i1 false)
  br label %54

54:                                               ; preds = %39, %41
  %55 = phi ptr [ %48, %41 ], [ %27, %39 ]
  %56 = phi ptr [ %52, %41 ], [ %28, %39 ]
  %57 = fmul contract float %31, %32
  %58 = fadd contract float %30, %57
  store float %58, ptr %23, align 4, !tbaa !15, !alias.scope !22, !noalias !25
  %59 = load float, ptr %22, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %60 = getelementptr inbounds float, ptr %56, i64 %29
  store float %59, ptr %60, align 4, !tbaa !15, !invariant.group !28
  %61 = fmul contract float %59, %59
  %62 = fadd contract float %61, 1.000000e+00
  %63 = fadd contract float %32, %62
  %64 = fcmp contract olt float %63, %19
  br i1 %64, label %26, label %65, !llvm.loop !29

65:                                               ; preds = %54
  %66 = getelementptr inbounds float, ptr %1, i64 %16
  %67 = getelementptr inbounds float, ptr %3, i64 %16
  %68 = atomicrmw fadd ptr %66, float 0.000000e+00 monotonic, align 4
  %69 = load float, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  %70 = icmp eq i64 %29, 0
  br i1 %70, label %101, label %71

71:                                               ; preds = %65
  %72 = and i64 %29, 3
  %73 = icmp eq i64 %72, 0
  br i1 %73, label %95, label %74

74:                                               ; preds = %71, %74
  %75 = phi float [ %92, %74 ], [ %69, %71 ]
  %76 = phi i64 [ %79, %74 ], [ %29, %71 ]
  %77 = phi float [ %86, %74 ], [ 0.000000e+00, %71 ]
  %78 = phi i64 [ %93, %74 ], [ 0, %71 ]
  %79 = add i64 %76, -1
  %80 = getelementptr inbounds float, ptr %56, i64 %79
  %81 = load float, ptr %80, align 4, !tbaa !15, !invariant.group !28
  %82 = getelementptr inbounds float, ptr %55, i64 %76
  %83 = load float, ptr %82, align 4, !invariant.group !27
  %84 = fmul fast float %83, %75
  %85 = fmul fast float %81, %75
  %86 = fadd fast float %85, %77
  %87 = fmul fast float %86, 2.000000e+00
  %88 = fmul fast float %87, %81
  %89 = fadd fast float %88, %84
  %90 = atomicrmw fadd ptr %66, float %89 monotonic, align 4
  %91 = load float, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  %92 = fadd fast float %91, %75
  %93 = add i64 %78, 1
  %94 = icmp eq i64 %93, %72
  br i1 %94, label %95, label %74, !llvm.loop !32

95:                                               ; preds = %74, %71
  %96 = phi float [ poison, %71 ], [ %92, %74 ]
  %97 = phi float [ %69, %71 ], [ %92, %74 ]
  %98 = phi i64 [ %29, %71 ], [ %79, %74 ]
  %99 = phi float [ 0.000000e+00, %71 ], [ %86, %74 ]
  %100 = icmp ult i64 %29, 4
  br i1 %100, label %101, label %107

101:                                              ; preds = %95, %107, %65
  %102 = phi float [ %69, %65 ], [ %96, %95 ], [ %166, %107 ]
  %103 = load float, ptr %55, align 4, !invariant.group !27
  %104 = fmul fast float %103, %102
  %105 = atomicrmw fadd ptr %67, float %102 monotonic, align 4
  %106 = atomicrmw fadd ptr %66, float %104 monotonic, align 4
  tail call void @free(ptr nonnull %56) #7
  tail call void @free(ptr nonnull %55) #7
  br label %168

107:                                              ; preds = %95, %107
  %108 = phi float [ %166, %107 ], [ %97, %95 ]
  %109 = phi i64 [ %153, %107 ], [ %98, %95 ]
  %110 = phi float [ %160, %107 ], [ %99, %95 ]
  %111 = add i64 %109, -1
  %112 = getelementptr inbounds float, ptr %56, i64 %111
  %113 = load float, ptr %112, align 4, !tbaa !15, !invariant.group !28
  %114 = getelementptr inbounds float, ptr %55, i64 %109
  %115 = load float, ptr %114, align 4, !invariant.group !27
  %116 = fmul fast float %115, %108
  %117 = fmul fast float %113, %108
  %118 = fadd fast float %117, %110
  %119 = fmul fast float %118, 2.000000e+00
  %120 = fmul fast float %119, %113
  %121 = fadd fast float %120, %116
  %122 = atomicrmw fadd ptr %66, float %121 monotonic, align 4
  %123 = load float, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  %124 = fadd fast float %123, %108
  %125 = add i64 %109, -2
  %126 = getelementptr inbounds float, ptr %56, i64 %125
  %127 = load float, ptr %126, align 4, !tbaa !15, !invariant.group !28
  %128 = getelementptr inbounds float, ptr %55, i64 %111
  %129 = load float, ptr %128, align 4, !invariant.group !27
  %130 = fmul fast float %129, %124
  %131 = fmul fast float %127, %124
  %132 = fadd fast float %131, %118
  %133 = fmul fast float %132, 2.000000e+00
  %134 = fmul fast float %133, %127
  %135 = fadd fast float %134, %130
  %136 = atomicrmw fadd ptr %66, float %135 monotonic, align 4
  %137 = load float, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  %138 = fadd fast float %137, %124
  %139 = add i64 %109, -3
  %140 = getelementptr inbounds float, ptr %56, i64 %139
  %141 = load float, ptr %140, align 4, !tbaa !15, !invariant.group !28
  %142 = getelementptr inbounds float, ptr %55, i64 %125
  %143 = load float, ptr %142, align 4, !invariant.group !27
  %144 = fmul fast float %143, %138
  %145 = fmul fast float %141, %138
  %146 = fadd fast float %145, %132
  %147 = fmul fast float %146, 2.000000e+00
  %148 = fmul fast float %147, %141
  %149 = fadd fast float %148, %144
  %150 = atomicrmw fadd ptr %66, float %149 monotonic, align 4
  %151 = load float, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  %152 = fadd fast float %151, %138
  %153 = add i64 %109, -4
  %154 = getelementptr inbounds float, ptr %56, i64 %153
  %155 = load float, ptr %154, align 4, !tbaa !15, !invariant.group !28
  %156 = getelementptr inbounds float, ptr %55, i64 %139
  %157 = load float, ptr %156, align 4, !invariant.group !27
  %158 = fmul fast float %157, %152
  %159 = fmul fast float %155, %152
  %160 = fadd fast float %159, %146
  %161 = fmul fast float %160, 2.000000e+00
  %162 = fmul fast float %161, %155
  %163 = fadd fast float %162, %158
  %164 = atomicrmw fadd ptr %66, float %163 monotonic, align 4
  %165 = load float, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %67, align 4, !tbaa !15, !alias.scope !25, !noalias !22
  %166 = fadd fast float %165, %152
  %167 = icmp eq i64 %153, 0
  br i1 %167, label %101, label %107

168:                                              ; preds = %15, %8, %101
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

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #4

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #5

attributes #0 = { mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #6 = { mustprogress willreturn }
attributes #7 = { nounwind }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @gradient, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10}
!10 = distinct !{!10, !11, !"primal"}
!11 = distinct !{!11, !" diff: %"}
!12 = !{!13}
!13 = distinct !{!13, !11, !"shadow_0"}
!14 = distinct !{}
!15 = !{!16, !16, i64 0}
!16 = !{!"float", !7, i64 0}
!17 = !{!18}
!18 = distinct !{!18, !19, !"primal"}
!19 = distinct !{!19, !" diff: %"}
!20 = !{!21}
!21 = distinct !{!21, !19, !"shadow_0"}
!22 = !{!23}
!23 = distinct !{!23, !24, !"primal"}
!24 = distinct !{!24, !" diff: %"}
!25 = !{!26}
!26 = distinct !{!26, !24, !"shadow_0"}
!27 = distinct !{}
!28 = distinct !{}
!29 = distinct !{!29, !30, !31}
!30 = !{!"llvm.loop.mustprogress"}
!31 = !{!"llvm.loop.unroll.disable"}
!32 = distinct !{!32, !31}
