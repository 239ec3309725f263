; ModuleID = 'finite-volume.cu'
source_filename = "finite-volume.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef writeonly %1, i64 noundef %2, i64 noundef %3, double noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = zext nneg i32 %6 to i64
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = zext nneg i32 %8 to i64
  %10 = mul nuw nsw i64 %7, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = zext nneg i32 %11 to i64
  %13 = add nuw nsw i64 %10, %12
  %14 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %15 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %16 = mul nuw nsw i32 %14, %15
  %17 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %18 = add nuw nsw i32 %16, %17
  %19 = zext nneg i32 %18 to i64
  %20 = icmp ult i64 %13, %2
  %21 = icmp ult i64 %19, %3
  %22 = select i1 %20, i1 %21, i1 false
  br i1 %22, label %23, label %93

23:                                               ; preds = %5
  %24 = mul i64 %19, %2
  %25 = getelementptr double, ptr %0, i64 %24
  %26 = getelementptr double, ptr %25, i64 %13
  %27 = load double, ptr %26, align 8, !tbaa !6
  %28 = tail call i64 @llvm.usub.sat.i64(i64 %13, i64 1)
  %29 = getelementptr double, ptr %25, i64 %28
  %30 = load double, ptr %29, align 8, !tbaa !6
  %31 = add nuw nsw i64 %13, 1
  %32 = add i64 %2, -1
  %33 = tail call noundef i64 @llvm.umin.i64(i64 %32, i64 %31)
  %34 = getelementptr double, ptr %25, i64 %33
  %35 = load double, ptr %34, align 8, !tbaa !6
  %36 = tail call i64 @llvm.usub.sat.i64(i64 %19, i64 1)
  %37 = mul i64 %36, %2
  %38 = getelementptr double, ptr %0, i64 %37
  %39 = getelementptr double, ptr %38, i64 %13
  %40 = load double, ptr %39, align 8, !tbaa !6
  %41 = add nuw nsw i64 %19, 1
  %42 = add i64 %3, -1
  %43 = tail call noundef i64 @llvm.umin.i64(i64 %42, i64 %41)
  %44 = mul i64 %43, %2
  %45 = getelementptr double, ptr %0, i64 %44
  %46 = getelementptr double, ptr %45, i64 %13
  %47 = load double, ptr %46, align 8, !tbaa !6
  %48 = tail call contract double @llvm.fabs.f64(double %27)
  %49 = tail call contract double @llvm.fabs.f64(double %35)
  %50 = tail call contract double @llvm.maxnum.f64(double %48, double %49)
  %51 = fmul contract double %27, %27
  %52 = fmul contract double %35, %35
  %53 = fadd contract double %51, %52
  %54 = fmul contract double %53, 2.500000e-01
  %55 = fmul contract double %50, 5.000000e-01
  %56 = fsub contract double %35, %27
  %57 = fmul contract double %56, %55
  %58 = fsub contract double %54, %57
  %59 = tail call contract double @llvm.fabs.f64(double %30)
  %60 = tail call contract double @llvm.maxnum.f64(double %59, double %48)
  %61 = fmul contract double %30, %30
  %62 = fadd contract double %51, %61
  %63 = fmul contract double %62, 2.500000e-01
  %64 = fmul contract double %60, 5.000000e-01
  %65 = fsub contract double %27, %30
  %66 = fmul contract double %65, %64
  %67 = fsub contract double %63, %66
  %68 = fsub contract double %58, %67
  %69 = tail call contract double @llvm.fabs.f64(double %47)
  %70 = tail call contract double @llvm.maxnum.f64(double %48, double %69)
  %71 = fmul contract double %47, %47
  %72 = fadd contract double %51, %71
  %73 = fmul contract double %72, 2.500000e-01
  %74 = fmul contract double %70, 5.000000e-01
  %75 = fsub contract double %47, %27
  %76 = fmul contract double %75, %74
  %77 = fsub contract double %73, %76
  %78 = fadd contract double %68, %77
  %79 = tail call contract double @llvm.fabs.f64(double %40)
  %80 = tail call contract double @llvm.maxnum.f64(double %79, double %48)
  %81 = fmul contract double %40, %40
  %82 = fadd contract double %51, %81
  %83 = fmul contract double %82, 2.500000e-01
  %84 = fmul contract double %80, 5.000000e-01
  %85 = fsub contract double %27, %40
  %86 = fmul contract double %85, %84
  %87 = fsub contract double %83, %86
  %88 = fsub contract double %78, %87
  %89 = fmul contract double %88, %4
  %90 = fsub contract double %27, %89
  %91 = getelementptr double, ptr %1, i64 %13
  %92 = getelementptr double, ptr %91, i64 %24
  store double %90, ptr %92, align 8, !tbaa !6
  br label %93

93:                                               ; preds = %5, %23
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef writeonly %2, ptr nocapture noundef %3, i64 noundef %4, i64 noundef %5, double noundef %6) local_unnamed_addr #1 {
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3
  %9 = zext nneg i32 %8 to i64
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3
  %11 = zext nneg i32 %10 to i64
  %12 = mul nuw nsw i64 %9, %11
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3
  %14 = zext nneg i32 %13 to i64
  %15 = add nuw nsw i64 %12, %14
  %16 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #3
  %17 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #3
  %18 = mul nuw nsw i32 %16, %17
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #3
  %20 = add nuw nsw i32 %18, %19
  %21 = zext nneg i32 %20 to i64
  %22 = icmp ult i64 %15, %4
  %23 = icmp ult i64 %21, %5
  %24 = select i1 %22, i1 %23, i1 false
  br i1 %24, label %25, label %177

25:                                               ; preds = %7
  %26 = mul i64 %21, %4
  %27 = getelementptr double, ptr %0, i64 %26
  %28 = getelementptr double, ptr %27, i64 %15
  %29 = load double, ptr %28, align 8, !tbaa !6, !alias.scope !10, !noalias !13
  %30 = tail call i64 @llvm.usub.sat.i64(i64 %15, i64 1) #3
  %31 = getelementptr double, ptr %27, i64 %30
  %32 = load double, ptr %31, align 8, !tbaa !6, !alias.scope !10, !noalias !13
  %33 = add nuw nsw i64 %15, 1
  %34 = add i64 %4, -1
  %35 = tail call noundef i64 @llvm.umin.i64(i64 %34, i64 %33) #3
  %36 = getelementptr double, ptr %27, i64 %35
  %37 = load double, ptr %36, align 8, !tbaa !6, !alias.scope !10, !noalias !13
  %38 = tail call i64 @llvm.usub.sat.i64(i64 %21, i64 1) #3
  %39 = mul i64 %38, %4
  %40 = getelementptr double, ptr %0, i64 %39
  %41 = getelementptr double, ptr %40, i64 %15
  %42 = load double, ptr %41, align 8, !tbaa !6, !alias.scope !10, !noalias !13
  %43 = add nuw nsw i64 %21, 1
  %44 = add i64 %5, -1
  %45 = tail call noundef i64 @llvm.umin.i64(i64 %44, i64 %43) #3
  %46 = mul i64 %45, %4
  %47 = getelementptr double, ptr %0, i64 %46
  %48 = getelementptr double, ptr %47, i64 %15
  %49 = load double, ptr %48, align 8, !tbaa !6, !alias.scope !10, !noalias !13
  %50 = tail call contract double @llvm.fabs.f64(double %29) #3
  %51 = tail call contract double @llvm.fabs.f64(double %37) #3
  %52 = tail call contract double @llvm.maxnum.f64(double %50, double %51) #3
  %53 = fmul contract double %29, %29
  %54 = fmul contract double %37, %37
  %55 = fadd contract double %53, %54
  %56 = fmul contract double %55, 2.500000e-01
  %57 = fmul contract double %52, 5.000000e-01
  %58 = fsub contract double %37, %29
  %59 = fmul contract double %58, %57
  %60 = fsub contract double %56, %59
  %61 = tail call contract double @llvm.fabs.f64(double %32) #3
  %62 = tail call contract double @llvm.maxnum.f64(double %61, double %50) #3
  %63 = fmul contract double %32, %32
  %64 = fadd contract double %53, %63
  %65 = fmul contract double %64, 2.500000e-01
  %66 = fmul contract double %62, 5.000000e-01
  %67 = fsub contract double %29, %32
  %68 = fmul contract double %67, %66
  %69 = fsub contract double %65, %68
  %70 = fsub contract double %60, %69
  %71 = tail call contract double @llvm.fabs.f64(double %49) #3
  %72 = tail call contract double @llvm.maxnum.f64(double %50, double %71) #3
  %73 = fmul contract double %49, %49
  %74 = fadd contract double %53, %73
  %75 = fmul contract double %74, 2.500000e-01
  %76 = fmul contract double %72, 5.000000e-01
  %77 = fsub contract double %49, %29
  %78 = fmul contract double %77, %76
  %79 = fsub contract double %75, %78
  %80 = fadd contract double %70, %79
  %81 = tail call contract double @llvm.fabs.f64(double %42) #3
  %82 = tail call contract double @llvm.maxnum.f64(double %81, double %50) #3
  %83 = fmul contract double %42, %42
  %84 = fadd contract double %53, %83
  %85 = fmul contract double %84, 2.500000e-01
  %86 = fmul contract double %82, 5.000000e-01
  %87 = fsub contract double %29, %42
  %88 = fmul contract double %87, %86
  %89 = fsub contract double %85, %88
  %90 = fsub contract double %80, %89
  %91 = fmul contract double %90, %6
  %92 = fsub contract double %29, %91
  %93 = getelementptr double, ptr %2, i64 %15
  %94 = getelementptr double, ptr %93, i64 %26
  store double %92, ptr %94, align 8, !tbaa !6, !alias.scope !15, !noalias !18
  %95 = getelementptr double, ptr %3, i64 %15
  %96 = getelementptr double, ptr %95, i64 %26
  %97 = load double, ptr %96, align 8, !tbaa !6, !alias.scope !18, !noalias !15
  store double 0.000000e+00, ptr %96, align 8, !tbaa !6, !alias.scope !18, !noalias !15
  %98 = fneg fast double %6
  %99 = fmul fast double %97, %98
  %100 = fneg fast double %99
  %101 = fmul fast double %99, %86
  %102 = fmul fast double %99, 5.000000e-01
  %103 = fmul fast double %102, %87
  %104 = fmul fast double %99, -2.500000e-01
  %105 = fcmp fast olt double %81, %50
  %106 = select fast i1 %105, double 0.000000e+00, double %103
  %107 = select fast i1 %105, double %103, double 0.000000e+00
  %108 = fcmp fast olt double %42, 0.000000e+00
  %109 = fneg fast double %106
  %110 = select fast i1 %108, double %109, double %106
  %111 = fmul fast double %42, 2.000000e+00
  %112 = fmul fast double %111, %104
  %113 = fsub fast double %112, %101
  %114 = fadd fast double %113, %110
  %115 = fmul fast double %76, %100
  %116 = fmul fast double %99, -5.000000e-01
  %117 = fmul fast double %116, %77
  %118 = fmul fast double %99, 2.500000e-01
  %119 = fcmp fast olt double %50, %71
  %120 = select fast i1 %119, double 0.000000e+00, double %117
  %121 = fadd fast double %107, %120
  %122 = select fast i1 %119, double %117, double 0.000000e+00
  %123 = fcmp fast olt double %49, 0.000000e+00
  %124 = fneg fast double %122
  %125 = select fast i1 %123, double %124, double %122
  %126 = fmul fast double %49, 2.000000e+00
  %127 = fmul fast double %126, %118
  %128 = fadd fast double %127, %115
  %129 = fadd fast double %128, %125
  %130 = fmul fast double %99, %66
  %131 = fmul fast double %102, %67
  %132 = fcmp fast olt double %61, %50
  %133 = select fast i1 %132, double 0.000000e+00, double %131
  %134 = select fast i1 %132, double %131, double 0.000000e+00
  %135 = fadd fast double %121, %134
  %136 = fcmp fast olt double %32, 0.000000e+00
  %137 = fneg fast double %133
  %138 = select fast i1 %136, double %137, double %133
  %139 = fmul fast double %32, 2.000000e+00
  %140 = fmul fast double %139, %104
  %141 = fsub fast double %140, %130
  %142 = fadd fast double %141, %138
  %143 = fmul fast double %57, %100
  %144 = fmul fast double %116, %58
  %145 = fcmp fast olt double %50, %51
  %146 = select fast i1 %145, double 0.000000e+00, double %144
  %147 = fadd fast double %135, %146
  %148 = select fast i1 %145, double %144, double 0.000000e+00
  %149 = fcmp fast olt double %37, 0.000000e+00
  %150 = fneg fast double %148
  %151 = select fast i1 %149, double %150, double %148
  %152 = fmul fast double %37, 2.000000e+00
  %153 = fmul fast double %152, %118
  %154 = fadd fast double %153, %143
  %155 = fadd fast double %154, %151
  %156 = fcmp fast olt double %29, 0.000000e+00
  %157 = fneg fast double %147
  %158 = select fast i1 %156, double %157, double %147
  %159 = fadd fast double %101, %97
  %160 = fadd fast double %159, %130
  %161 = fadd fast double %143, %115
  %162 = fsub fast double %160, %161
  %163 = fadd fast double %162, %158
  %164 = getelementptr double, ptr %1, i64 %46
  %165 = getelementptr double, ptr %164, i64 %15
  %166 = atomicrmw fadd ptr %165, double %129 monotonic, align 8
  %167 = getelementptr double, ptr %1, i64 %39
  %168 = getelementptr double, ptr %167, i64 %15
  %169 = atomicrmw fadd ptr %168, double %114 monotonic, align 8
  %170 = getelementptr double, ptr %1, i64 %26
  %171 = getelementptr double, ptr %170, i64 %35
  %172 = atomicrmw fadd ptr %171, double %155 monotonic, align 8
  %173 = getelementptr double, ptr %170, i64 %30
  %174 = atomicrmw fadd ptr %173, double %142 monotonic, align 8
  %175 = getelementptr double, ptr %170, i64 %15
  %176 = atomicrmw fadd ptr %175, double %163 monotonic, align 8
  br label %177

177:                                              ; preds = %7, %25
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maxnum.f64(double, double) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.usub.sat.i64(i64, i64) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #2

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
!7 = !{!"double", !8, i64 0}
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
