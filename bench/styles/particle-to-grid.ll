; ModuleID = 'particle-to-grid.cu'
source_filename = "particle-to-grid.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Particle = type { float, float, float }

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = icmp ult i32 %9, %2
  br i1 %10, label %11, label %63

11:                                               ; preds = %4
  %12 = zext i32 %9 to i64
  %13 = getelementptr inbounds %struct.Particle, ptr %0, i64 %12
  %14 = load float, ptr %13, align 4, !tbaa !6
  %15 = fadd contract float %14, 1.000000e+00
  %16 = uitofp i32 %3 to float
  %17 = fmul contract float %16, 5.000000e-01
  %18 = fmul contract float %17, %15
  %19 = getelementptr inbounds i8, ptr %13, i64 4
  %20 = load float, ptr %19, align 4, !tbaa !11
  %21 = fadd contract float %20, 1.000000e+00
  %22 = fmul contract float %17, %21
  %23 = fptoui float %18 to i32
  %24 = fptoui float %22 to i32
  %25 = uitofp i32 %23 to float
  %26 = fsub contract float %18, %25
  %27 = fsub contract float 1.000000e+00, %26
  %28 = uitofp i32 %24 to float
  %29 = fsub contract float %22, %28
  %30 = fsub contract float 1.000000e+00, %29
  %31 = getelementptr inbounds i8, ptr %13, i64 8
  %32 = load float, ptr %31, align 4, !tbaa !12
  %33 = urem i32 %24, %3
  %34 = mul i32 %33, %3
  %35 = urem i32 %23, %3
  %36 = add i32 %34, %35
  %37 = zext i32 %36 to i64
  %38 = getelementptr inbounds float, ptr %1, i64 %37
  %39 = fmul contract float %32, %27
  %40 = fmul contract float %39, %30
  %41 = atomicrmw fadd ptr %38, float %40 monotonic, align 4
  %42 = add i32 %23, 1
  %43 = urem i32 %42, %3
  %44 = add i32 %43, %34
  %45 = zext i32 %44 to i64
  %46 = getelementptr inbounds float, ptr %1, i64 %45
  %47 = fmul contract float %32, %26
  %48 = fmul contract float %47, %30
  %49 = atomicrmw fadd ptr %46, float %48 monotonic, align 4
  %50 = add i32 %24, 1
  %51 = urem i32 %50, %3
  %52 = mul i32 %51, %3
  %53 = add i32 %52, %35
  %54 = zext i32 %53 to i64
  %55 = getelementptr inbounds float, ptr %1, i64 %54
  %56 = fmul contract float %29, %39
  %57 = atomicrmw fadd ptr %55, float %56 monotonic, align 4
  %58 = add i32 %52, %43
  %59 = zext i32 %58 to i64
  %60 = getelementptr inbounds float, ptr %1, i64 %59
  %61 = fmul contract float %47, %29
  %62 = atomicrmw fadd ptr %60, float %61 monotonic, align 4
  br label %63

63:                                               ; preds = %4, %11
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef %2, ptr nocapture noundef readonly %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %4
  br i1 %12, label %13, label %99

13:                                               ; preds = %6
  %14 = zext i32 %11 to i64
  %15 = getelementptr inbounds %struct.Particle, ptr %0, i64 %14
  %16 = load float, ptr %15, align 4, !tbaa !6, !alias.scope !13, !noalias !16
  %17 = fadd contract float %16, 1.000000e+00
  %18 = uitofp i32 %5 to float
  %19 = fmul contract float %18, 5.000000e-01
  %20 = fmul contract float %19, %17
  %21 = getelementptr inbounds i8, ptr %15, i64 4
  %22 = load float, ptr %21, align 4, !tbaa !11, !alias.scope !13, !noalias !16
  %23 = fadd contract float %22, 1.000000e+00
  %24 = fmul contract float %19, %23
  %25 = fptoui float %20 to i32
  %26 = fptoui float %24 to i32
  %27 = uitofp i32 %25 to float
  %28 = fsub contract float %20, %27
  %29 = fsub contract float 1.000000e+00, %28
  %30 = uitofp i32 %26 to float
  %31 = fsub contract float %24, %30
  %32 = fsub contract float 1.000000e+00, %31
  %33 = getelementptr inbounds i8, ptr %15, i64 8
  %34 = load float, ptr %33, align 4, !tbaa !12, !alias.scope !13, !noalias !16
  %35 = urem i32 %26, %5
  %36 = mul i32 %35, %5
  %37 = urem i32 %25, %5
  %38 = add i32 %36, %37
  %39 = zext i32 %38 to i64
  %40 = getelementptr inbounds float, ptr %2, i64 %39
  %41 = fmul contract float %34, %29
  %42 = fmul contract float %41, %32
  %43 = atomicrmw fadd ptr %40, float %42 monotonic, align 4
  %44 = add i32 %25, 1
  %45 = urem i32 %44, %5
  %46 = add i32 %45, %36
  %47 = zext i32 %46 to i64
  %48 = getelementptr inbounds float, ptr %2, i64 %47
  %49 = fmul contract float %34, %28
  %50 = fmul contract float %49, %32
  %51 = atomicrmw fadd ptr %48, float %50 monotonic, align 4
  %52 = add i32 %26, 1
  %53 = urem i32 %52, %5
  %54 = mul i32 %53, %5
  %55 = add i32 %54, %37
  %56 = zext i32 %55 to i64
  %57 = getelementptr inbounds float, ptr %2, i64 %56
  %58 = fmul contract float %31, %41
  %59 = atomicrmw fadd ptr %57, float %58 monotonic, align 4
  %60 = add i32 %54, %45
  %61 = zext i32 %60 to i64
  %62 = getelementptr inbounds float, ptr %2, i64 %61
  %63 = fmul contract float %49, %31
  %64 = atomicrmw fadd ptr %62, float %63 monotonic, align 4
  %65 = getelementptr inbounds float, ptr %3, i64 %61
  %66 = load atomic float, ptr %65 monotonic, align 4
  %67 = fmul fast float %66, %31
  %68 = fmul fast float %66, %49
  %69 = getelementptr inbounds float, ptr %3, i64 %56
  %70 = load atomic float, ptr %69 monotonic, align 4
  %71 = fmul fast float %70, %31
  %72 = fmul fast float %70, %41
  %73 = getelementptr inbounds float, ptr %3, i64 %47
  %74 = load atomic float, ptr %73 monotonic, align 4
  %75 = fmul fast float %74, %32
  %76 = fadd fast float %75, %67
  %77 = fmul fast float %76, %28
  %78 = getelementptr inbounds float, ptr %3, i64 %39
  %79 = load atomic float, ptr %78 monotonic, align 4
  %80 = fmul fast float %79, %32
  %81 = fadd fast float %80, %71
  %82 = fmul fast float %81, %29
  %83 = fadd fast float %82, %77
  %84 = getelementptr inbounds %struct.Particle, ptr %1, i64 %14
  %85 = getelementptr inbounds i8, ptr %84, i64 8
  %86 = atomicrmw fadd ptr %85, float %83 monotonic, align 4
  %87 = fmul fast float %74, %49
  %88 = fmul fast float %79, %41
  %89 = fadd fast float %88, %87
  %90 = fadd fast float %72, %68
  %91 = fsub fast float %90, %89
  %92 = fsub fast float %76, %81
  %93 = fmul fast float %91, %19
  %94 = getelementptr inbounds i8, ptr %84, i64 4
  %95 = atomicrmw fadd ptr %94, float %93 monotonic, align 4
  %96 = fmul fast float %34, %19
  %97 = fmul fast float %96, %92
  %98 = atomicrmw fadd ptr %84, float %97 monotonic, align 4
  br label %99

99:                                               ; preds = %6, %13
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

attributes #0 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress willreturn }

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
!7 = !{!"_ZTS8Particle", !8, i64 0, !8, i64 4, !8, i64 8}
!8 = !{!"float", !9, i64 0}
!9 = !{!"omnipotent char", !10, i64 0}
!10 = !{!"Simple C++ TBAA"}
!11 = !{!7, !8, i64 4}
!12 = !{!7, !8, i64 8}
!13 = !{!14}
!14 = distinct !{!14, !15, !"primal"}
!15 = distinct !{!15, !" diff: %"}
!16 = !{!17}
!17 = distinct !{!17, !15, !"shadow_0"}
