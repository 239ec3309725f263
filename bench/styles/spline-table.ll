; ModuleID = 'spline-table.cu'
source_filename = "spline-table.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef writeonly %2, i32 noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = zext nneg i32 %6 to i64
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = zext nneg i32 %8 to i64
  %10 = mul nuw nsw i64 %7, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = zext nneg i32 %11 to i64
  %13 = add nuw nsw i64 %10, %12
  %14 = icmp slt i64 %13, %4
  br i1 %14, label %15, label %58

15:                                               ; preds = %5
  %16 = getelementptr inbounds float, ptr %1, i64 %13
  %17 = load float, ptr %16, align 4, !tbaa !6
  %18 = fadd contract float %17, 1.000000e+00
  %19 = add nsw i32 %3, -3
  %20 = sitofp i32 %19 to float
  %21 = fmul contract float %20, 5.000000e-01
  %22 = fmul contract float %21, %18
  %23 = tail call contract float @llvm.floor.f32(float %22)
  %24 = fptosi float %23 to i32
  %25 = tail call noundef i32 @llvm.smax.i32(i32 %24, i32 0)
  %26 = add nsw i32 %3, -4
  %27 = tail call noundef i32 @llvm.smin.i32(i32 %26, i32 %25)
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds float, ptr %0, i64 %28
  %30 = sitofp i32 %27 to float
  %31 = fsub contract float %22, %30
  %32 = getelementptr inbounds i8, ptr %29, i64 4
  %33 = load float, ptr %32, align 4, !tbaa !6
  %34 = getelementptr inbounds i8, ptr %29, i64 8
  %35 = load float, ptr %34, align 4, !tbaa !6
  %36 = fsub contract float %33, %35
  %37 = fmul contract float %36, 3.000000e+00
  %38 = getelementptr inbounds i8, ptr %29, i64 12
  %39 = load float, ptr %38, align 4, !tbaa !6
  %40 = fadd contract float %39, %37
  %41 = load float, ptr %29, align 4, !tbaa !6
  %42 = fsub contract float %40, %41
  %43 = fmul contract float %41, 2.000000e+00
  %44 = fmul contract float %33, 5.000000e+00
  %45 = fsub contract float %43, %44
  %46 = fmul contract float %35, 4.000000e+00
  %47 = fadd contract float %46, %45
  %48 = fsub contract float %47, %39
  %49 = fmul contract float %31, 5.000000e-01
  %50 = fsub contract float %35, %41
  %51 = fmul contract float %42, %31
  %52 = fadd contract float %48, %51
  %53 = fmul contract float %31, %52
  %54 = fadd contract float %50, %53
  %55 = fmul contract float %49, %54
  %56 = fadd contract float %33, %55
  %57 = getelementptr inbounds float, ptr %2, i64 %13
  store float %56, ptr %57, align 4, !tbaa !6
  br label %58

58:                                               ; preds = %5, %15
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef writeonly %4, ptr nocapture noundef %5, i32 noundef %6, i64 noundef %7) local_unnamed_addr #1 {
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3
  %10 = zext nneg i32 %9 to i64
  %11 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3
  %12 = zext nneg i32 %11 to i64
  %13 = mul nuw nsw i64 %10, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3
  %15 = zext nneg i32 %14 to i64
  %16 = add nuw nsw i64 %13, %15
  %17 = icmp slt i64 %16, %7
  br i1 %17, label %18, label %94

18:                                               ; preds = %8
  %19 = getelementptr inbounds float, ptr %2, i64 %16
  %20 = load float, ptr %19, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %21 = fadd contract float %20, 1.000000e+00
  %22 = add nsw i32 %6, -3
  %23 = sitofp i32 %22 to float
  %24 = fmul contract float %23, 5.000000e-01
  %25 = fmul contract float %24, %21
  %26 = tail call contract float @llvm.floor.f32(float %25) #3
  %27 = fptosi float %26 to i32
  %28 = tail call noundef i32 @llvm.smax.i32(i32 %27, i32 0) #3
  %29 = add nsw i32 %6, -4
  %30 = tail call noundef i32 @llvm.smin.i32(i32 %29, i32 %28) #3
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds float, ptr %0, i64 %31
  %33 = sitofp i32 %30 to float
  %34 = fsub contract float %25, %33
  %35 = getelementptr inbounds i8, ptr %32, i64 4
  %36 = load float, ptr %35, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %37 = getelementptr inbounds i8, ptr %32, i64 8
  %38 = load float, ptr %37, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %39 = fsub contract float %36, %38
  %40 = fmul contract float %39, 3.000000e+00
  %41 = getelementptr inbounds i8, ptr %32, i64 12
  %42 = load float, ptr %41, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %43 = fadd contract float %42, %40
  %44 = load float, ptr %32, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %45 = fsub contract float %43, %44
  %46 = fmul contract float %44, 2.000000e+00
  %47 = fmul contract float %36, 5.000000e+00
  %48 = fsub contract float %46, %47
  %49 = fmul contract float %38, 4.000000e+00
  %50 = fadd contract float %49, %48
  %51 = fsub contract float %50, %42
  %52 = fmul contract float %34, 5.000000e-01
  %53 = fsub contract float %38, %44
  %54 = fmul contract float %45, %34
  %55 = fadd contract float %51, %54
  %56 = fmul contract float %34, %55
  %57 = fadd contract float %53, %56
  %58 = fmul contract float %52, %57
  %59 = fadd contract float %36, %58
  %60 = getelementptr inbounds float, ptr %4, i64 %16
  store float %59, ptr %60, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  %61 = getelementptr inbounds float, ptr %5, i64 %16
  %62 = load float, ptr %61, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  store float 0.000000e+00, ptr %61, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  %63 = fmul fast float %52, %62
  %64 = fmul fast float %63, %55
  %65 = fmul fast float %63, %34
  %66 = fmul fast float %65, %34
  %67 = fmul fast float %65, %45
  %68 = fadd fast float %67, %64
  %69 = fmul fast float %62, 5.000000e-01
  %70 = fmul fast float %69, %57
  %71 = fadd fast float %68, %70
  %72 = fmul fast float %65, 4.000000e+00
  %73 = fadd fast float %72, %63
  %74 = fmul fast float %65, -5.000000e+00
  %75 = fadd fast float %74, %62
  %76 = fmul fast float %65, 2.000000e+00
  %77 = fadd fast float %63, %66
  %78 = fsub fast float %76, %77
  %79 = getelementptr inbounds float, ptr %1, i64 %31
  %80 = atomicrmw fadd ptr %79, float %78 monotonic, align 4
  %81 = fsub fast float %66, %65
  %82 = getelementptr inbounds i8, ptr %79, i64 12
  %83 = atomicrmw fadd ptr %82, float %81 monotonic, align 4
  %84 = fmul fast float %66, 3.000000e+00
  %85 = fadd fast float %75, %84
  %86 = fsub fast float %73, %84
  %87 = getelementptr inbounds i8, ptr %79, i64 8
  %88 = atomicrmw fadd ptr %87, float %86 monotonic, align 4
  %89 = getelementptr inbounds i8, ptr %79, i64 4
  %90 = atomicrmw fadd ptr %89, float %85 monotonic, align 4
  %91 = fmul fast float %71, %24
  %92 = getelementptr inbounds float, ptr %3, i64 %16
  %93 = atomicrmw fadd ptr %92, float %91 monotonic, align 4
  br label %94

94:                                               ; preds = %8, %18
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #2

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
!20 = !{!21}
!21 = distinct !{!21, !22, !"primal"}
!22 = distinct !{!22, !" diff: %"}
!23 = !{!24}
!24 = distinct !{!24, !22, !"shadow_0"}
