; ModuleID = 'max-pool.cu'
source_filename = "max-pool.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef writeonly %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %4
  br i1 %11, label %12, label %92

12:                                               ; preds = %5
  %13 = add nsw i32 %2, -1
  %14 = sdiv i32 %13, 2
  %15 = add nsw i32 %3, -1
  %16 = sdiv i32 %15, 2
  %17 = sdiv i32 %10, %16
  %18 = mul i32 %17, %16
  %19 = sub i32 %10, %18
  %20 = sdiv i32 %17, %14
  %21 = mul i32 %20, %14
  %22 = sub i32 %17, %21
  %23 = mul i32 %3, %2
  %24 = mul i32 %23, %20
  %25 = sext i32 %24 to i64
  %26 = getelementptr inbounds float, ptr %0, i64 %25
  %27 = shl nsw i32 %22, 1
  %28 = shl nsw i32 %19, 1
  %29 = or disjoint i32 %28, 1
  %30 = mul nsw i32 %27, %3
  %31 = add nsw i32 %30, %28
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds float, ptr %26, i64 %32
  %34 = load float, ptr %33, align 4, !tbaa !6
  %35 = fcmp contract ogt float %34, 0xC7EFF933C0000000
  %36 = select i1 %35, float %34, float 0xC7EFF933C0000000
  %37 = add nsw i32 %30, %29
  %38 = sext i32 %37 to i64
  %39 = getelementptr inbounds float, ptr %26, i64 %38
  %40 = load float, ptr %39, align 4, !tbaa !6
  %41 = fcmp contract ogt float %40, %36
  %42 = select i1 %41, float %40, float %36
  %43 = add nsw i32 %28, 2
  %44 = add nsw i32 %30, %43
  %45 = sext i32 %44 to i64
  %46 = getelementptr inbounds float, ptr %26, i64 %45
  %47 = load float, ptr %46, align 4, !tbaa !6
  %48 = fcmp contract ogt float %47, %42
  %49 = select i1 %48, float %47, float %42
  %50 = add nsw i32 %27, 2
  %51 = mul nsw i32 %50, %3
  %52 = add nsw i32 %51, %28
  %53 = sext i32 %52 to i64
  %54 = getelementptr inbounds float, ptr %26, i64 %53
  %55 = load float, ptr %54, align 4, !tbaa !6
  %56 = or disjoint i32 %27, 1
  %57 = mul nsw i32 %56, %3
  %58 = add nsw i32 %57, %43
  %59 = sext i32 %58 to i64
  %60 = getelementptr inbounds float, ptr %26, i64 %59
  %61 = load float, ptr %60, align 4, !tbaa !6
  %62 = add nsw i32 %57, %29
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds float, ptr %26, i64 %63
  %65 = load float, ptr %64, align 4, !tbaa !6
  %66 = add nsw i32 %57, %28
  %67 = sext i32 %66 to i64
  %68 = getelementptr inbounds float, ptr %26, i64 %67
  %69 = load float, ptr %68, align 4, !tbaa !6
  %70 = fcmp contract ogt float %69, %49
  %71 = select i1 %70, float %69, float %49
  %72 = fcmp contract ogt float %65, %71
  %73 = select i1 %72, float %65, float %71
  %74 = fcmp contract ogt float %61, %73
  %75 = select i1 %74, float %61, float %73
  %76 = fcmp contract ogt float %55, %75
  %77 = select i1 %76, float %55, float %75
  %78 = add nsw i32 %51, %29
  %79 = sext i32 %78 to i64
  %80 = getelementptr inbounds float, ptr %26, i64 %79
  %81 = load float, ptr %80, align 4, !tbaa !6
  %82 = fcmp contract ogt float %81, %77
  %83 = select i1 %82, float %81, float %77
  %84 = add nsw i32 %51, %43
  %85 = sext i32 %84 to i64
  %86 = getelementptr inbounds float, ptr %26, i64 %85
  %87 = load float, ptr %86, align 4, !tbaa !6
  %88 = fcmp contract ogt float %87, %83
  %89 = select i1 %88, float %87, float %83
  %90 = sext i32 %10 to i64
  %91 = getelementptr inbounds float, ptr %1, i64 %90
  store float %89, ptr %91, align 4, !tbaa !6
  br label %92

92:                                               ; preds = %5, %12
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef writeonly %2, ptr nocapture noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #1 {
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3
  %12 = add i32 %10, %11
  %13 = icmp slt i32 %12, %6
  br i1 %13, label %14, label %132

14:                                               ; preds = %7
  %15 = add nsw i32 %4, -1
  %16 = sdiv i32 %15, 2
  %17 = add nsw i32 %5, -1
  %18 = sdiv i32 %17, 2
  %19 = sdiv i32 %12, %18
  %20 = mul i32 %19, %18
  %21 = sub i32 %12, %20
  %22 = sdiv i32 %19, %16
  %23 = mul i32 %22, %16
  %24 = sub i32 %19, %23
  %25 = mul i32 %5, %4
  %26 = mul i32 %25, %22
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds float, ptr %0, i64 %27
  %29 = shl nsw i32 %24, 1
  %30 = shl nsw i32 %21, 1
  %31 = or disjoint i32 %30, 1
  %32 = mul nsw i32 %29, %5
  %33 = add nsw i32 %32, %30
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds float, ptr %28, i64 %34
  %36 = load float, ptr %35, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %37 = fcmp contract ogt float %36, 0xC7EFF933C0000000
  %38 = select i1 %37, float %36, float 0xC7EFF933C0000000
  %39 = add nsw i32 %32, %31
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds float, ptr %28, i64 %40
  %42 = load float, ptr %41, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %43 = fcmp contract ogt float %42, %38
  %44 = select i1 %43, float %42, float %38
  %45 = add nsw i32 %30, 2
  %46 = add nsw i32 %32, %45
  %47 = sext i32 %46 to i64
  %48 = getelementptr inbounds float, ptr %28, i64 %47
  %49 = load float, ptr %48, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %50 = fcmp contract ogt float %49, %44
  %51 = select i1 %50, float %49, float %44
  %52 = add nsw i32 %29, 2
  %53 = mul nsw i32 %52, %5
  %54 = add nsw i32 %53, %30
  %55 = sext i32 %54 to i64
  %56 = getelementptr inbounds float, ptr %28, i64 %55
  %57 = load float, ptr %56, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %58 = or disjoint i32 %29, 1
  %59 = mul nsw i32 %58, %5
  %60 = add nsw i32 %59, %45
  %61 = sext i32 %60 to i64
  %62 = getelementptr inbounds float, ptr %28, i64 %61
  %63 = load float, ptr %62, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %64 = add nsw i32 %59, %31
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds float, ptr %28, i64 %65
  %67 = load float, ptr %66, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %68 = add nsw i32 %59, %30
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds float, ptr %28, i64 %69
  %71 = load float, ptr %70, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %72 = fcmp contract ogt float %71, %51
  %73 = select i1 %72, float %71, float %51
  %74 = fcmp contract ogt float %67, %73
  %75 = select i1 %74, float %67, float %73
  %76 = fcmp contract ogt float %63, %75
  %77 = select i1 %76, float %63, float %75
  %78 = fcmp contract ogt float %57, %77
  %79 = select i1 %78, float %57, float %77
  %80 = add nsw i32 %53, %31
  %81 = sext i32 %80 to i64
  %82 = getelementptr inbounds float, ptr %28, i64 %81
  %83 = load float, ptr %82, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %84 = fcmp contract ogt float %83, %79
  %85 = select i1 %84, float %83, float %79
  %86 = add nsw i32 %53, %45
  %87 = sext i32 %86 to i64
  %88 = getelementptr inbounds float, ptr %28, i64 %87
  %89 = load float, ptr %88, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %90 = fcmp contract ogt float %89, %85
  %91 = select i1 %90, float %89, float %85
  %92 = sext i32 %12 to i64
  %93 = getelementptr inbounds float, ptr %2, i64 %92
  store float %91, ptr %93, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %94 = getelementptr inbounds float, ptr %3, i64 %92
  %95 = load float, ptr %94, align 4, !tbaa !6, !alias.scope !18, !noalias !15
  store float 0.000000e+00, ptr %94, align 4, !tbaa !6, !alias.scope !18, !noalias !15
  %96 = select fast i1 %90, float %95, float 0.000000e+00
  %97 = select fast i1 %90, float 0.000000e+00, float %95
  %98 = getelementptr inbounds float, ptr %1, i64 %27
  %99 = getelementptr inbounds float, ptr %98, i64 %87
  %100 = atomicrmw fadd ptr %99, float %96 monotonic, align 4
  %101 = select fast i1 %84, float %97, float 0.000000e+00
  %102 = select fast i1 %84, float 0.000000e+00, float %97
  %103 = getelementptr inbounds float, ptr %98, i64 %81
  %104 = atomicrmw fadd ptr %103, float %101 monotonic, align 4
  %105 = select fast i1 %78, float %102, float 0.000000e+00
  %106 = select fast i1 %78, float 0.000000e+00, float %102
  %107 = select fast i1 %76, float %106, float 0.000000e+00
  %108 = select fast i1 %76, float 0.000000e+00, float %106
  %109 = select fast i1 %74, float %108, float 0.000000e+00
  %110 = select fast i1 %74, float 0.000000e+00, float %108
  %111 = select fast i1 %72, float %110, float 0.000000e+00
  %112 = select fast i1 %72, float 0.000000e+00, float %110
  %113 = getelementptr inbounds float, ptr %98, i64 %69
  %114 = atomicrmw fadd ptr %113, float %111 monotonic, align 4
  %115 = getelementptr inbounds float, ptr %98, i64 %65
  %116 = atomicrmw fadd ptr %115, float %109 monotonic, align 4
  %117 = getelementptr inbounds float, ptr %98, i64 %61
  %118 = atomicrmw fadd ptr %117, float %107 monotonic, align 4
  %119 = getelementptr inbounds float, ptr %98, i64 %55
  %120 = atomicrmw fadd ptr %119, float %105 monotonic, align 4
  %121 = select fast i1 %50, float %112, float 0.000000e+00
  %122 = select fast i1 %50, float 0.000000e+00, float %112
  %123 = getelementptr inbounds float, ptr %98, i64 %47
  %124 = atomicrmw fadd ptr %123, float %121 monotonic, align 4
  %125 = select fast i1 %43, float %122, float 0.000000e+00
  %126 = select fast i1 %43, float 0.000000e+00, float %122
  %127 = getelementptr inbounds float, ptr %98, i64 %40
  %128 = atomicrmw fadd ptr %127, float %125 monotonic, align 4
  %129 = select fast i1 %37, float %126, float 0.000000e+00
  %130 = getelementptr inbounds float, ptr %98, i64 %34
  %131 = atomicrmw fadd ptr %130, float %129 monotonic, align 4
  br label %132

132:                                              ; preds = %7, %14
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress willreturn }

!nvvm.annotations = !{!0, !1}
!llvm.module.flags = !{!2, !3, !4}
!llvm.ident = !{!5}

!0 = !{ptr @primal, !"kernel", i32 1}
!1 = !{ptr @gradient, !"kernel", i32 1}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!7, !7, i64 0}
!7 = !{!"float", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!11}
!11 = distinct !{!11, !12, !"primal"}
!12 = distinct !{!12, !" diff: %"}
!13 = !{!14}
!14 = distinct !{!14, !12, !"shadow_0"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"primal"}
!17 = distinct !{!17, !" diff: %"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"shadow_0"}
