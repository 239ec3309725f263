; ModuleID = 'ragged-nest.cu'
source_filename = "ragged-nest.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr noalias nocapture noundef readonly %1, ptr noalias nocapture noundef readonly %2, ptr noalias nocapture noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = add i32 %10, %11
  %13 = icmp slt i32 %12, %6
  %14 = icmp sgt i32 %4, 0
  %15 = and i1 %13, %14
  br i1 %15, label %16, label %65

16:                                               ; preds = %7
  %17 = sext i32 %12 to i64
  %18 = getelementptr inbounds double, ptr %0, i64 %17
  %19 = load double, ptr %18, align 8, !tbaa !5
  %20 = icmp sgt i32 %5, 0
  br label %21

21:                                               ; preds = %16, %52
  %22 = phi double [ %19, %16 ], [ %25, %52 ]
  %23 = phi i32 [ 0, %16 ], [ %53, %52 ]
  br i1 %20, label %34, label %24

24:                                               ; preds = %34, %21
  %25 = phi double [ %22, %21 ], [ %49, %34 ]
  %26 = mul nsw i32 %23, %6
  %27 = add nsw i32 %26, %12
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds i32, ptr %2, i64 %28
  %30 = load i32, ptr %29, align 4, !tbaa !9
  %31 = getelementptr inbounds i32, ptr %1, i64 %28
  %32 = load i32, ptr %31, align 4, !tbaa !9
  %33 = icmp sgt i32 %32, 0
  br i1 %33, label %55, label %52

34:                                               ; preds = %21, %34
  %35 = phi double [ %49, %34 ], [ %22, %21 ]
  %36 = phi i32 [ %50, %34 ], [ 0, %21 ]
  %37 = tail call contract double @__nv_sin(double noundef %35) #4
  %38 = fmul contract double %35, 3.000000e+00
  %39 = tail call contract double @__nv_cos(double noundef %38) #4
  %40 = fmul contract double %39, 5.000000e-01
  %41 = fmul contract double %35, %35
  %42 = fadd contract double %41, 2.000000e+00
  %43 = fdiv contract double %40, %42
  %44 = fadd contract double %37, %43
  %45 = fadd contract double %35, 3.000000e+00
  %46 = fdiv contract double %35, %45
  %47 = tail call contract double @__nv_sin(double noundef %46) #4
  %48 = fmul contract double %47, 1.000000e-01
  %49 = fadd contract double %48, %44
  %50 = add nuw nsw i32 %36, 1
  %51 = icmp eq i32 %50, %5
  br i1 %51, label %24, label %34, !llvm.loop !11

52:                                               ; preds = %55, %24
  %53 = add nuw nsw i32 %23, 1
  %54 = icmp eq i32 %53, %4
  br i1 %54, label %65, label %21, !llvm.loop !14

55:                                               ; preds = %24, %55
  %56 = phi i32 [ %63, %55 ], [ %32, %24 ]
  %57 = add nsw i32 %56, %30
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds double, ptr %3, i64 %58
  %60 = uitofp nneg i32 %56 to double
  %61 = fdiv contract double %25, %60
  %62 = atomicrmw fadd ptr %59, double %61 monotonic, align 8
  %63 = add nsw i32 %56, -1
  %64 = icmp ugt i32 %56, 1
  br i1 %64, label %55, label %52, !llvm.loop !15

65:                                               ; preds = %52, %7
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_sin(double noundef) local_unnamed_addr #1

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_cos(double noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sin" "frame-pointer"="all" "implements"="llvm.sin.f64" "implements2"="sin" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="cos" "frame-pointer"="all" "implements"="llvm.cos.f64" "implements2"="cos" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nounwind willreturn memory(none) }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @gradient, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"double", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !7, i64 0}
!11 = distinct !{!11, !12, !13}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!"llvm.loop.unroll.disable"}
!14 = distinct !{!14, !12}
!15 = distinct !{!15, !12, !13}
