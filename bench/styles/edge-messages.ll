; ModuleID = 'edge-messages.cu'
source_filename = "edge-messages.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef writeonly %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %5
  br i1 %12, label %13, label %64

13:                                               ; preds = %6
  %14 = zext i32 %11 to i64
  %15 = getelementptr inbounds i32, ptr %1, i64 %14
  %16 = load i32, ptr %15, align 4, !tbaa !6
  %17 = zext i32 %16 to i64
  %18 = shl nuw nsw i64 %17, 4
  %19 = getelementptr inbounds i8, ptr %0, i64 %18
  %20 = getelementptr inbounds i32, ptr %2, i64 %14
  %21 = load i32, ptr %20, align 4, !tbaa !6
  %22 = zext i32 %21 to i64
  %23 = shl nuw nsw i64 %22, 4
  %24 = getelementptr inbounds i8, ptr %0, i64 %23
  %25 = getelementptr inbounds float, ptr %3, i64 %14
  %26 = shl i32 %11, 2
  %27 = load float, ptr %25, align 4, !tbaa !10
  %28 = load float, ptr %19, align 4, !tbaa !10
  %29 = load float, ptr %24, align 4, !tbaa !10
  %30 = fsub contract float %28, %29
  %31 = fmul contract float %27, %30
  %32 = zext i32 %26 to i64
  %33 = getelementptr inbounds float, ptr %4, i64 %32
  store float %31, ptr %33, align 4, !tbaa !10
  %34 = load float, ptr %25, align 4, !tbaa !10
  %35 = getelementptr inbounds i8, ptr %19, i64 4
  %36 = load float, ptr %35, align 4, !tbaa !10
  %37 = getelementptr inbounds i8, ptr %24, i64 4
  %38 = load float, ptr %37, align 4, !tbaa !10
  %39 = fsub contract float %36, %38
  %40 = fmul contract float %34, %39
  %41 = or disjoint i32 %26, 1
  %42 = zext i32 %41 to i64
  %43 = getelementptr inbounds float, ptr %4, i64 %42
  store float %40, ptr %43, align 4, !tbaa !10
  %44 = load float, ptr %25, align 4, !tbaa !10
  %45 = getelementptr inbounds i8, ptr %19, i64 8
  %46 = load float, ptr %45, align 4, !tbaa !10
  %47 = getelementptr inbounds i8, ptr %24, i64 8
  %48 = load float, ptr %47, align 4, !tbaa !10
  %49 = fsub contract float %46, %48
  %50 = fmul contract float %44, %49
  %51 = or disjoint i32 %26, 2
  %52 = zext i32 %51 to i64
  %53 = getelementptr inbounds float, ptr %4, i64 %52
  store float %50, ptr %53, align 4, !tbaa !10
  %54 = load float, ptr %25, align 4, !tbaa !10
  %55 = getelementptr inbounds i8, ptr %19, i64 12
  %56 = load float, ptr %55, align 4, !tbaa !10
  %57 = getelementptr inbounds i8, ptr %24, i64 12
  %58 = load float, ptr %57, align 4, !tbaa !10
  %59 = fsub contract float %56, %58
  %60 = fmul contract float %54, %59
  %61 = or disjoint i32 %26, 3
  %62 = zext i32 %61 to i64
  %63 = getelementptr inbounds float, ptr %4, i64 %62
  store float %60, ptr %63, align 4, !tbaa !10
  br label %64

64:                                               ; preds = %6, %13
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef readonly %4, ptr nocapture noundef %5, ptr nocapture noundef writeonly %6, ptr nocapture noundef %7, i32 noundef %8) local_unnamed_addr #1 {
  %10 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3
  %11 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3
  %12 = mul i32 %10, %11
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3
  %14 = add i32 %12, %13
  %15 = icmp ult i32 %14, %8
  br i1 %15, label %16, label %108

16:                                               ; preds = %9
  %17 = zext i32 %14 to i64
  %18 = getelementptr inbounds i32, ptr %2, i64 %17
  %19 = load i32, ptr %18, align 4, !tbaa !6, !alias.scope !12, !noalias !15, !invariant.group !17
  %20 = zext i32 %19 to i64
  %21 = shl nuw nsw i64 %20, 4
  %22 = getelementptr inbounds i8, ptr %0, i64 %21
  %23 = getelementptr inbounds i32, ptr %3, i64 %17
  %24 = load i32, ptr %23, align 4, !tbaa !6, !alias.scope !18, !noalias !21, !invariant.group !23
  %25 = zext i32 %24 to i64
  %26 = shl nuw nsw i64 %25, 4
  %27 = getelementptr inbounds i8, ptr %0, i64 %26
  %28 = getelementptr inbounds float, ptr %4, i64 %17
  %29 = shl i32 %14, 2
  %30 = load float, ptr %28, align 4, !tbaa !10, !alias.scope !24, !noalias !27
  %31 = load float, ptr %22, align 4, !tbaa !10, !alias.scope !29, !noalias !32
  %32 = load float, ptr %27, align 4, !tbaa !10, !alias.scope !29, !noalias !32
  %33 = fsub contract float %31, %32
  %34 = fmul contract float %30, %33
  %35 = zext i32 %29 to i64
  %36 = getelementptr inbounds float, ptr %6, i64 %35
  store float %34, ptr %36, align 4, !tbaa !10, !alias.scope !34, !noalias !37
  %37 = load float, ptr %28, align 4, !tbaa !10, !alias.scope !24, !noalias !27
  %38 = getelementptr inbounds i8, ptr %22, i64 4
  %39 = load float, ptr %38, align 4, !tbaa !10, !alias.scope !29, !noalias !32
  %40 = getelementptr inbounds i8, ptr %27, i64 4
  %41 = load float, ptr %40, align 4, !tbaa !10, !alias.scope !29, !noalias !32
  %42 = fsub contract float %39, %41
  %43 = fmul contract float %37, %42
  %44 = or disjoint i32 %29, 1
  %45 = zext i32 %44 to i64
  %46 = getelementptr inbounds float, ptr %6, i64 %45
  store float %43, ptr %46, align 4, !tbaa !10, !alias.scope !34, !noalias !37
  %47 = load float, ptr %28, align 4, !tbaa !10, !alias.scope !24, !noalias !27
  %48 = getelementptr inbounds i8, ptr %22, i64 8
  %49 = load float, ptr %48, align 4, !tbaa !10, !alias.scope !29, !noalias !32
  %50 = getelementptr inbounds i8, ptr %27, i64 8
  %51 = load float, ptr %50, align 4, !tbaa !10, !alias.scope !29, !noalias !32
  %52 = fsub contract float %49, %51
  %53 = fmul contract float %47, %52
  %54 = or disjoint i32 %29, 2
  %55 = zext i32 %54 to i64
  %56 = getelementptr inbounds float, ptr %6, i64 %55
  store float %53, ptr %56, align 4, !tbaa !10, !alias.scope !34, !noalias !37
  %57 = load float, ptr %28, align 4, !tbaa !10, !alias.scope !24, !noalias !27
  %58 = getelementptr inbounds i8, ptr %22, i64 12
  %59 = load float, ptr %58, align 4, !tbaa !10, !alias.scope !29, !noalias !32
  %60 = getelementptr inbounds i8, ptr %27, i64 12
  %61 = load float, ptr %60, align 4, !tbaa !10, !alias.scope !29, !noalias !32
  %62 = fsub contract float %59, %61
  %63 = fmul contract float %57, %62
  %64 = or disjoint i32 %29, 3
  %65 = zext i32 %64 to i64
  %66 = getelementptr inbounds float, ptr %6, i64 %65
  store float %63, ptr %66, align 4, !tbaa !10, !alias.scope !34, !noalias !37
  %67 = getelementptr inbounds float, ptr %7, i64 %65
  %68 = load float, ptr %67, align 4, !tbaa !10, !alias.scope !37, !noalias !34
  store float 0.000000e+00, ptr %67, align 4, !tbaa !10, !alias.scope !37, !noalias !34
  %69 = fmul fast float %68, %62
  %70 = fmul fast float %68, %57
  %71 = fneg fast float %70
  %72 = getelementptr inbounds i8, ptr %1, i64 %26
  %73 = getelementptr inbounds i8, ptr %72, i64 12
  %74 = atomicrmw fadd ptr %73, float %71 monotonic, align 4
  %75 = getelementptr inbounds i8, ptr %1, i64 %21
  %76 = getelementptr inbounds i8, ptr %75, i64 12
  %77 = atomicrmw fadd ptr %76, float %70 monotonic, align 4
  %78 = getelementptr inbounds float, ptr %5, i64 %17
  %79 = atomicrmw fadd ptr %78, float %69 monotonic, align 4
  %80 = getelementptr inbounds float, ptr %7, i64 %55
  %81 = load float, ptr %80, align 4, !tbaa !10, !alias.scope !37, !noalias !34
  store float 0.000000e+00, ptr %80, align 4, !tbaa !10, !alias.scope !37, !noalias !34
  %82 = fmul fast float %81, %52
  %83 = fmul fast float %81, %47
  %84 = fneg fast float %83
  %85 = getelementptr inbounds i8, ptr %72, i64 8
  %86 = atomicrmw fadd ptr %85, float %84 monotonic, align 4
  %87 = getelementptr inbounds i8, ptr %75, i64 8
  %88 = atomicrmw fadd ptr %87, float %83 monotonic, align 4
  %89 = atomicrmw fadd ptr %78, float %82 monotonic, align 4
  %90 = getelementptr inbounds float, ptr %7, i64 %45
  %91 = load float, ptr %90, align 4, !tbaa !10, !alias.scope !37, !noalias !34
  store float 0.000000e+00, ptr %90, align 4, !tbaa !10, !alias.scope !37, !noalias !34
  %92 = fmul fast float %91, %42
  %93 = fmul fast float %91, %37
  %94 = fneg fast float %93
  %95 = getelementptr inbounds i8, ptr %72, i64 4
  %96 = atomicrmw fadd ptr %95, float %94 monotonic, align 4
  %97 = getelementptr inbounds i8, ptr %75, i64 4
  %98 = atomicrmw fadd ptr %97, float %93 monotonic, align 4
  %99 = atomicrmw fadd ptr %78, float %92 monotonic, align 4
  %100 = getelementptr inbounds float, ptr %7, i64 %35
  %101 = load float, ptr %100, align 4, !tbaa !10, !alias.scope !37, !noalias !34
  store float 0.000000e+00, ptr %100, align 4, !tbaa !10, !alias.scope !37, !noalias !34
  %102 = fmul fast float %101, %33
  %103 = fmul fast float %101, %30
  %104 = fneg fast float %103
  %105 = atomicrmw fadd ptr %72, float %104 monotonic, align 4
  %106 = atomicrmw fadd ptr %75, float %103 monotonic, align 4
  %107 = atomicrmw fadd ptr %78, float %102 monotonic, align 4
  br label %108

108:                                              ; preds = %9, %16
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
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !8, i64 0}
!12 = !{!13}
!13 = distinct !{!13, !14, !"primal"}
!14 = distinct !{!14, !" diff: %"}
!15 = !{!16}
!16 = distinct !{!16, !14, !"shadow_0"}
!17 = distinct !{}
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
!29 = !{!30}
!30 = distinct !{!30, !31, !"primal"}
!31 = distinct !{!31, !" diff: %"}
!32 = !{!33}
!33 = distinct !{!33, !31, !"shadow_0"}
!34 = !{!35}
!35 = distinct !{!35, !36, !"primal"}
!36 = distinct !{!36, !" diff: %"}
!37 = !{!38}
!38 = distinct !{!38, !36, !"shadow_0"}
