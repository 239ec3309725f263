; ModuleID = 'predator-prey.cu'
source_filename = "predator-prey.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.State = type { float, float }

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, float noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %4
  br i1 %11, label %12, label %61

12:                                               ; preds = %5
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds %struct.State, ptr %0, i64 %13
  %15 = load float, ptr %14, align 4, !tbaa !6
  %16 = getelementptr inbounds i8, ptr %14, i64 4
  %17 = load float, ptr %16, align 4, !tbaa !11
  %18 = icmp sgt i32 %3, 0
  br i1 %18, label %19, label %32

19:                                               ; preds = %12
  %20 = load float, ptr %1, align 4, !tbaa !12
  %21 = fmul contract float %20, 0x3FC99999A0000000
  %22 = fadd contract float %21, 1.000000e+00
  %23 = getelementptr inbounds i8, ptr %1, i64 4
  %24 = load float, ptr %23, align 4, !tbaa !12
  %25 = fmul contract float %24, 0x3FC99999A0000000
  %26 = fadd contract float %25, 1.000000e+00
  %27 = getelementptr inbounds i8, ptr %1, i64 8
  %28 = load float, ptr %27, align 4, !tbaa !12
  %29 = fmul contract float %28, 0x3FC99999A0000000
  %30 = fadd contract float %29, 1.000000e+00
  %31 = fmul contract float %2, 5.000000e-01
  br label %35

32:                                               ; preds = %35, %12
  %33 = phi float [ %15, %12 ], [ %56, %35 ]
  %34 = phi float [ %17, %12 ], [ %58, %35 ]
  store float %33, ptr %14, align 4, !tbaa !6
  store float %34, ptr %16, align 4, !tbaa !11
  br label %61

35:                                               ; preds = %35, %19
  %36 = phi float [ %17, %19 ], [ %58, %35 ]
  %37 = phi float [ %15, %19 ], [ %56, %35 ]
  %38 = phi i32 [ 0, %19 ], [ %59, %35 ]
  %39 = tail call contract float @__nv_expf(float noundef %36) #6
  %40 = fmul contract float %26, %39
  %41 = fsub contract float %22, %40
  %42 = tail call contract float @__nv_expf(float noundef %37) #6
  %43 = fmul contract float %26, %42
  %44 = fsub contract float %43, %30
  %45 = fmul contract float %31, %41
  %46 = fadd contract float %37, %45
  %47 = fmul contract float %31, %44
  %48 = fadd contract float %36, %47
  %49 = tail call contract float @__nv_expf(float noundef %48) #6
  %50 = fmul contract float %26, %49
  %51 = fsub contract float %22, %50
  %52 = tail call contract float @__nv_expf(float noundef %46) #6
  %53 = fmul contract float %26, %52
  %54 = fsub contract float %53, %30
  %55 = fmul contract float %51, %2
  %56 = fadd contract float %37, %55
  %57 = fmul contract float %54, %2
  %58 = fadd contract float %36, %57
  %59 = add nuw nsw i32 %38, 1
  %60 = icmp eq i32 %59, %3
  br i1 %60, label %32, label %35, !llvm.loop !13

61:                                               ; preds = %5, %32
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, float noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #1 {
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #7
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #7
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #7
  %12 = add i32 %10, %11
  %13 = icmp slt i32 %12, %6
  br i1 %13, label %14, label %155

14:                                               ; preds = %7
  %15 = sext i32 %12 to i64
  %16 = getelementptr inbounds %struct.State, ptr %0, i64 %15
  %17 = load float, ptr %16, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %18 = getelementptr inbounds i8, ptr %16, i64 4
  %19 = load float, ptr %18, align 4, !tbaa !11, !alias.scope !15, !noalias !18
  %20 = icmp sgt i32 %5, 0
  br i1 %20, label %21, label %85

21:                                               ; preds = %14
  %22 = load float, ptr %2, align 4, !tbaa !12, !alias.scope !20, !noalias !23
  %23 = fmul contract float %22, 0x3FC99999A0000000
  %24 = fadd contract float %23, 1.000000e+00
  %25 = getelementptr inbounds i8, ptr %2, i64 4
  %26 = load float, ptr %25, align 4, !tbaa !12, !alias.scope !20, !noalias !23
  %27 = fmul contract float %26, 0x3FC99999A0000000
  %28 = fadd contract float %27, 1.000000e+00
  %29 = getelementptr inbounds i8, ptr %2, i64 8
  %30 = load float, ptr %29, align 4, !tbaa !12, !alias.scope !20, !noalias !23
  %31 = fmul contract float %30, 0x3FC99999A0000000
  %32 = fadd contract float %31, 1.000000e+00
  %33 = fmul contract float %4, 5.000000e-01
  %34 = zext nneg i32 %5 to i64
  %35 = shl nuw nsw i64 %34, 2
  %36 = tail call noalias nonnull ptr @malloc(i64 %35) #8, !enzyme_cache_alloc !25
  %37 = tail call noalias nonnull ptr @malloc(i64 %35) #8, !enzyme_cache_alloc !27
  br label %38

38:                                               ; preds = %38, %21
  %39 = phi i64 [ %44, %38 ], [ 0, %21 ]
  %40 = phi float [ %64, %38 ], [ %19, %21 ]
  %41 = phi float [ %62, %38 ], [ %17, %21 ]
  %42 = getelementptr inbounds float, ptr %36, i64 %39
  store float %41, ptr %42, align 4, !invariant.group !29
  %43 = getelementptr inbounds float, ptr %37, i64 %39
  store float %40, ptr %43, align 4, !invariant.group !30
  %44 = add nuw nsw i64 %39, 1
  %45 = tail call contract float @__nv_expf(float noundef %40) #9
  %46 = fmul contract float %28, %45
  %47 = fsub contract float %24, %46
  %48 = tail call contract float @__nv_expf(float noundef %41) #9
  %49 = fmul contract float %28, %48
  %50 = fsub contract float %49, %32
  %51 = fmul contract float %33, %47
  %52 = fadd contract float %41, %51
  %53 = fmul contract float %33, %50
  %54 = fadd contract float %40, %53
  %55 = tail call contract float @__nv_expf(float noundef %54) #9
  %56 = fmul contract float %28, %55
  %57 = fsub contract float %24, %56
  %58 = tail call contract float @__nv_expf(float noundef %52) #9
  %59 = fmul contract float %28, %58
  %60 = fsub contract float %59, %32
  %61 = fmul contract float %57, %4
  %62 = fadd contract float %41, %61
  %63 = fmul contract float %60, %4
  %64 = fadd contract float %40, %63
  %65 = icmp eq i64 %44, %34
  br i1 %65, label %85, label %38, !llvm.loop !13

66:                                               ; preds = %85, %71
  %67 = phi float [ %140, %71 ], [ %96, %85 ]
  %68 = phi float [ %152, %71 ], [ %95, %85 ]
  %69 = atomicrmw fadd ptr %94, float %68 monotonic, align 4
  %70 = atomicrmw fadd ptr %93, float %67 monotonic, align 4
  br label %155

71:                                               ; preds = %97
  %72 = fmul fast float %135, 0x3FC99999A0000000
  %73 = getelementptr inbounds i8, ptr %3, i64 8
  %74 = atomicrmw fadd ptr %73, float %72 monotonic, align 4
  %75 = fmul fast float %147, 0x3FC99999A0000000
  %76 = getelementptr inbounds i8, ptr %3, i64 4
  %77 = atomicrmw fadd ptr %76, float %75 monotonic, align 4
  %78 = fmul fast float %141, 0x3FC99999A0000000
  %79 = atomicrmw fadd ptr %3, float %78 monotonic, align 4
  tail call void @free(ptr nonnull %88) #8, !enzyme_cache_free !25
  tail call void @free(ptr nonnull %91) #8, !enzyme_cache_free !27
  br label %66

80:                                               ; preds = %85
  %81 = add nsw i32 %5, -1
  %82 = zext nneg i32 %81 to i64
  %83 = fmul contract float %4, 5.000000e-01
  %84 = fneg fast float %90
  br label %97

85:                                               ; preds = %38, %14
  %86 = phi float [ %17, %14 ], [ %62, %38 ]
  %87 = phi float [ %19, %14 ], [ %64, %38 ]
  %88 = phi ptr [ undef, %14 ], [ %36, %38 ]
  %89 = phi float [ undef, %14 ], [ %24, %38 ]
  %90 = phi float [ undef, %14 ], [ %28, %38 ]
  %91 = phi ptr [ undef, %14 ], [ %37, %38 ]
  %92 = phi float [ undef, %14 ], [ %32, %38 ]
  store float %86, ptr %16, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  store float %87, ptr %18, align 4, !tbaa !11, !alias.scope !15, !noalias !18
  %93 = getelementptr inbounds %struct.State, ptr %1, i64 %15
  %94 = getelementptr inbounds i8, ptr %93, i64 4
  %95 = load float, ptr %94, align 4, !tbaa !11, !alias.scope !18, !noalias !15
  store float 0.000000e+00, ptr %94, align 4, !tbaa !11, !alias.scope !18, !noalias !15
  %96 = load float, ptr %93, align 4, !tbaa !6, !alias.scope !18, !noalias !15
  store float 0.000000e+00, ptr %93, align 4, !tbaa !6, !alias.scope !18, !noalias !15
  br i1 %20, label %80, label %66

97:                                               ; preds = %97, %80
  %98 = phi float [ %95, %80 ], [ %152, %97 ]
  %99 = phi float [ %96, %80 ], [ %140, %97 ]
  %100 = phi float [ 0.000000e+00, %80 ], [ %141, %97 ]
  %101 = phi float [ 0.000000e+00, %80 ], [ %147, %97 ]
  %102 = phi float [ 0.000000e+00, %80 ], [ %135, %97 ]
  %103 = phi i64 [ %82, %80 ], [ %154, %97 ]
  %104 = fmul fast float %98, %4
  %105 = fmul fast float %99, %4
  %106 = getelementptr inbounds float, ptr %88, i64 %103
  %107 = load float, ptr %106, align 4, !invariant.group !29
  %108 = getelementptr inbounds float, ptr %91, i64 %103
  %109 = load float, ptr %108, align 4, !invariant.group !30
  %110 = tail call contract float @__nv_expf(float noundef %109) #9
  %111 = fmul contract float %90, %110
  %112 = fsub contract float %89, %111
  %113 = fmul contract float %83, %112
  %114 = fadd contract float %107, %113
  %115 = tail call contract float @__nv_expf(float noundef %114) #9
  %116 = fmul fast float %115, %104
  %117 = fmul fast float %104, %90
  %118 = tail call fast float @__nv_expf(float %114)
  %119 = fmul fast float %117, %118
  %120 = fadd fast float %100, %105
  %121 = tail call contract float @__nv_expf(float noundef %107) #9
  %122 = fmul contract float %90, %121
  %123 = fsub contract float %122, %92
  %124 = fmul contract float %83, %123
  %125 = fadd contract float %109, %124
  %126 = tail call contract float @__nv_expf(float noundef %125) #9
  %127 = tail call fast float @__nv_expf(float %125)
  %128 = fmul fast float %105, %84
  %129 = fmul fast float %128, %127
  %130 = fadd fast float %129, %98
  %131 = fmul fast float %129, %83
  %132 = fadd fast float %119, %99
  %133 = fmul fast float %119, %83
  %134 = fadd fast float %104, %131
  %135 = fsub fast float %102, %134
  %136 = fmul fast float %131, %121
  %137 = tail call fast float @__nv_expf(float %107)
  %138 = fmul fast float %137, %90
  %139 = fmul fast float %138, %131
  %140 = fadd fast float %132, %139
  %141 = fadd fast float %120, %133
  %142 = fmul fast float %126, %105
  %143 = fmul fast float %133, %110
  %144 = fadd fast float %142, %143
  %145 = fadd fast float %116, %101
  %146 = fadd fast float %145, %136
  %147 = fsub fast float %146, %144
  %148 = tail call fast float @__nv_expf(float %109)
  %149 = fneg fast float %133
  %150 = fmul fast float %90, %149
  %151 = fmul fast float %150, %148
  %152 = fadd fast float %130, %151
  %153 = icmp eq i64 %103, 0
  %154 = add nsw i64 %103, -1
  br i1 %153, label %71, label %97

155:                                              ; preds = %7, %66
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #5

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #5 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #6 = { convergent nounwind willreturn memory(none) }
attributes #7 = { mustprogress willreturn }
attributes #8 = { nounwind }
attributes #9 = { convergent mustprogress nounwind willreturn memory(none) }

!nvvm.annotations = !{!0, !1}
!llvm.module.flags = !{!2, !3, !4}
!llvm.ident = !{!5}

!0 = !{ptr @primal, !"kernel", i32 1}
!1 = !{ptr @gradient, !"kernel", i32 1}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!7, !8, i64 0}
!7 = !{!"_ZTS5State", !8, i64 0, !8, i64 4}
!8 = !{!"float", !9, i64 0}
!9 = !{!"omnipotent char", !10, i64 0}
!10 = !{!"Simple C++ TBAA"}
!11 = !{!7, !8, i64 4}
!12 = !{!8, !8, i64 0}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"primal"}
!17 = distinct !{!17, !" diff: %"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"shadow_0"}
!20 = !{!21}
!21 = distinct !{!21, !22, !"primal"}
!22 = distinct !{!22, !" diff: %"}
!23 = !{!24}
!24 = distinct !{!24, !22, !"shadow_0"}
!25 = !{!26}
!26 = distinct !{}
!27 = !{!28}
!28 = distinct !{}
!29 = distinct !{}
!30 = distinct !{}
