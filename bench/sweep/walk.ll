; ModuleID = 'walk.cu'
source_filename = "walk.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Record = type { [1 x float] }
%struct.Record.0 = type { [3 x float] }
%struct.Record.1 = type { [1 x double] }

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define dso_local void @f32(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = sext i32 %10 to i64
  %12 = getelementptr inbounds %struct.Record, ptr %1, i64 %11
  %13 = load float, ptr %12, align 4, !tbaa !7
  %14 = icmp sgt i32 %3, 0
  br i1 %14, label %15, label %109

15:                                               ; preds = %5
  %16 = mul i32 %6, %3
  %17 = and i32 %3, 3
  %18 = icmp ult i32 %3, 4
  br i1 %18, label %86, label %19

19:                                               ; preds = %15
  %20 = and i32 %3, 2147483644
  br label %21

21:                                               ; preds = %83, %19
  %22 = phi i32 [ 0, %19 ], [ %72, %83 ]
  %23 = phi i32 [ 0, %19 ], [ %84, %83 ]
  %24 = add nuw i32 %22, %9
  %25 = and i32 %24, 31
  %26 = icmp ult i32 %25, %4
  %27 = or disjoint i32 %22, 1
  br i1 %26, label %28, label %38

28:                                               ; preds = %21
  %29 = add i32 %22, %16
  %30 = zext i32 %29 to i64
  %31 = getelementptr inbounds i32, ptr %0, i64 %30
  %32 = uitofp nneg i32 %27 to float
  %33 = fmul contract float %13, %32
  %34 = load i32, ptr %31, align 4, !tbaa !10
  %35 = sext i32 %34 to i64
  %36 = getelementptr inbounds %struct.Record, ptr %2, i64 %35
  %37 = atomicrmw fadd ptr %36, float %33 seq_cst, align 4
  br label %38

38:                                               ; preds = %28, %21
  %39 = add nuw i32 %27, %9
  %40 = and i32 %39, 31
  %41 = icmp ult i32 %40, %4
  %42 = or disjoint i32 %22, 2
  br i1 %41, label %43, label %53

43:                                               ; preds = %38
  %44 = add i32 %27, %16
  %45 = zext i32 %44 to i64
  %46 = getelementptr inbounds i32, ptr %0, i64 %45
  %47 = uitofp nneg i32 %42 to float
  %48 = fmul contract float %13, %47
  %49 = load i32, ptr %46, align 4, !tbaa !10
  %50 = sext i32 %49 to i64
  %51 = getelementptr inbounds %struct.Record, ptr %2, i64 %50
  %52 = atomicrmw fadd ptr %51, float %48 seq_cst, align 4
  br label %53

53:                                               ; preds = %43, %38
  %54 = add nuw i32 %42, %9
  %55 = and i32 %54, 31
  %56 = icmp ult i32 %55, %4
  %57 = or disjoint i32 %22, 3
  br i1 %56, label %58, label %68

58:                                               ; preds = %53
  %59 = add i32 %42, %16
  %60 = zext i32 %59 to i64
  %61 = getelementptr inbounds i32, ptr %0, i64 %60
  %62 = uitofp nneg i32 %57 to float
  %63 = fmul contract float %13, %62
  %64 = load i32, ptr %61, align 4, !tbaa !10
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds %struct.Record, ptr %2, i64 %65
  %67 = atomicrmw fadd ptr %66, float %63 seq_cst, align 4
  br label %68

68:                                               ; preds = %58, %53
  %69 = add nuw i32 %57, %9
  %70 = and i32 %69, 31
  %71 = icmp ult i32 %70, %4
  %72 = add nuw nsw i32 %22, 4
  br i1 %71, label %73, label %83

73:                                               ; preds = %68
  %74 = add i32 %57, %16
  %75 = zext i32 %74 to i64
  %76 = getelementptr inbounds i32, ptr %0, i64 %75
  %77 = uitofp nneg i32 %72 to float
  %78 = fmul contract float %13, %77
  %79 = load i32, ptr %76, align 4, !tbaa !10
  %80 = sext i32 %79 to i64
  %81 = getelementptr inbounds %struct.Record, ptr %2, i64 %80
  %82 = atomicrmw fadd ptr %81, float %78 seq_cst, align 4
  br label %83

83:                                               ; preds = %73, %68
  %84 = add i32 %23, 4
  %85 = icmp eq i32 %84, %20
  br i1 %85, label %86, label %21, !llvm.loop !12

86:                                               ; preds = %83, %15
  %87 = phi i32 [ 0, %15 ], [ %72, %83 ]
  %88 = icmp eq i32 %17, 0
  br i1 %88, label %109, label %89

89:                                               ; preds = %86, %106
  %90 = phi i32 [ %95, %106 ], [ %87, %86 ]
  %91 = phi i32 [ %107, %106 ], [ 0, %86 ]
  %92 = add nuw i32 %90, %9
  %93 = and i32 %92, 31
  %94 = icmp ult i32 %93, %4
  %95 = add nuw nsw i32 %90, 1
  br i1 %94, label %96, label %106

96:                                               ; preds = %89
  %97 = add i32 %90, %16
  %98 = zext i32 %97 to i64
  %99 = getelementptr inbounds i32, ptr %0, i64 %98
  %100 = uitofp nneg i32 %95 to float
  %101 = fmul contract float %13, %100
  %102 = load i32, ptr %99, align 4, !tbaa !10
  %103 = sext i32 %102 to i64
  %104 = getelementptr inbounds %struct.Record, ptr %2, i64 %103
  %105 = atomicrmw fadd ptr %104, float %101 seq_cst, align 4
  br label %106

106:                                              ; preds = %96, %89
  %107 = add i32 %91, 1
  %108 = icmp eq i32 %107, %17
  br i1 %108, label %109, label %89, !llvm.loop !14

109:                                              ; preds = %86, %106, %5
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define dso_local void @rgb(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = sext i32 %10 to i64
  %12 = getelementptr inbounds %struct.Record.0, ptr %1, i64 %11
  %13 = load float, ptr %12, align 4
  %14 = getelementptr inbounds i8, ptr %12, i64 4
  %15 = load float, ptr %14, align 4
  %16 = getelementptr inbounds i8, ptr %12, i64 8
  %17 = load float, ptr %16, align 4, !tbaa !7
  %18 = icmp sgt i32 %3, 0
  br i1 %18, label %19, label %48

19:                                               ; preds = %5
  %20 = mul i32 %6, %3
  br label %21

21:                                               ; preds = %45, %19
  %22 = phi i32 [ 0, %19 ], [ %46, %45 ]
  %23 = add nuw i32 %22, %9
  %24 = and i32 %23, 31
  %25 = icmp ult i32 %24, %4
  br i1 %25, label %28, label %26

26:                                               ; preds = %21
  %27 = add nuw nsw i32 %22, 1
  br label %45

28:                                               ; preds = %21
  %29 = add i32 %22, %20
  %30 = zext i32 %29 to i64
  %31 = getelementptr inbounds i32, ptr %0, i64 %30
  %32 = load i32, ptr %31, align 4, !tbaa !10
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds %struct.Record.0, ptr %2, i64 %33
  %35 = add nuw nsw i32 %22, 1
  %36 = uitofp nneg i32 %35 to float
  %37 = fmul contract float %13, %36
  %38 = atomicrmw fadd ptr %34, float %37 seq_cst, align 4
  %39 = getelementptr inbounds i8, ptr %34, i64 4
  %40 = fmul contract float %15, %36
  %41 = atomicrmw fadd ptr %39, float %40 seq_cst, align 4
  %42 = getelementptr inbounds i8, ptr %34, i64 8
  %43 = fmul contract float %17, %36
  %44 = atomicrmw fadd ptr %42, float %43 seq_cst, align 4
  br label %45

45:                                               ; preds = %28, %26
  %46 = phi i32 [ %27, %26 ], [ %35, %28 ]
  %47 = icmp eq i32 %46, %3
  br i1 %47, label %48, label %21, !llvm.loop !16

48:                                               ; preds = %45, %5
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define dso_local void @f64(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = sext i32 %10 to i64
  %12 = getelementptr inbounds %struct.Record.1, ptr %1, i64 %11
  %13 = load double, ptr %12, align 8, !tbaa !7
  %14 = icmp sgt i32 %3, 0
  br i1 %14, label %15, label %109

15:                                               ; preds = %5
  %16 = mul i32 %6, %3
  %17 = and i32 %3, 3
  %18 = icmp ult i32 %3, 4
  br i1 %18, label %86, label %19

19:                                               ; preds = %15
  %20 = and i32 %3, 2147483644
  br label %21

21:                                               ; preds = %83, %19
  %22 = phi i32 [ 0, %19 ], [ %72, %83 ]
  %23 = phi i32 [ 0, %19 ], [ %84, %83 ]
  %24 = add nuw i32 %22, %9
  %25 = and i32 %24, 31
  %26 = icmp ult i32 %25, %4
  %27 = or disjoint i32 %22, 1
  br i1 %26, label %28, label %38

28:                                               ; preds = %21
  %29 = add i32 %22, %16
  %30 = zext i32 %29 to i64
  %31 = getelementptr inbounds i32, ptr %0, i64 %30
  %32 = uitofp nneg i32 %27 to double
  %33 = fmul contract double %13, %32
  %34 = load i32, ptr %31, align 4, !tbaa !10
  %35 = sext i32 %34 to i64
  %36 = getelementptr inbounds %struct.Record.1, ptr %2, i64 %35
  %37 = atomicrmw fadd ptr %36, double %33 seq_cst, align 8
  br label %38

38:                                               ; preds = %28, %21
  %39 = add nuw i32 %27, %9
  %40 = and i32 %39, 31
  %41 = icmp ult i32 %40, %4
  %42 = or disjoint i32 %22, 2
  br i1 %41, label %43, label %53

43:                                               ; preds = %38
  %44 = add i32 %27, %16
  %45 = zext i32 %44 to i64
  %46 = getelementptr inbounds i32, ptr %0, i64 %45
  %47 = uitofp nneg i32 %42 to double
  %48 = fmul contract double %13, %47
  %49 = load i32, ptr %46, align 4, !tbaa !10
  %50 = sext i32 %49 to i64
  %51 = getelementptr inbounds %struct.Record.1, ptr %2, i64 %50
  %52 = atomicrmw fadd ptr %51, double %48 seq_cst, align 8
  br label %53

53:                                               ; preds = %43, %38
  %54 = add nuw i32 %42, %9
  %55 = and i32 %54, 31
  %56 = icmp ult i32 %55, %4
  %57 = or disjoint i32 %22, 3
  br i1 %56, label %58, label %68

58:                                               ; preds = %53
  %59 = add i32 %42, %16
  %60 = zext i32 %59 to i64
  %61 = getelementptr inbounds i32, ptr %0, i64 %60
  %62 = uitofp nneg i32 %57 to double
  %63 = fmul contract double %13, %62
  %64 = load i32, ptr %61, align 4, !tbaa !10
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds %struct.Record.1, ptr %2, i64 %65
  %67 = atomicrmw fadd ptr %66, double %63 seq_cst, align 8
  br label %68

68:                                               ; preds = %58, %53
  %69 = add nuw i32 %57, %9
  %70 = and i32 %69, 31
  %71 = icmp ult i32 %70, %4
  %72 = add nuw nsw i32 %22, 4
  br i1 %71, label %73, label %83

73:                                               ; preds = %68
  %74 = add i32 %57, %16
  %75 = zext i32 %74 to i64
  %76 = getelementptr inbounds i32, ptr %0, i64 %75
  %77 = uitofp nneg i32 %72 to double
  %78 = fmul contract double %13, %77
  %79 = load i32, ptr %76, align 4, !tbaa !10
  %80 = sext i32 %79 to i64
  %81 = getelementptr inbounds %struct.Record.1, ptr %2, i64 %80
  %82 = atomicrmw fadd ptr %81, double %78 seq_cst, align 8
  br label %83

83:                                               ; preds = %73, %68
  %84 = add i32 %23, 4
  %85 = icmp eq i32 %84, %20
  br i1 %85, label %86, label %21, !llvm.loop !17

86:                                               ; preds = %83, %15
  %87 = phi i32 [ 0, %15 ], [ %72, %83 ]
  %88 = icmp eq i32 %17, 0
  br i1 %88, label %109, label %89

89:                                               ; preds = %86, %106
  %90 = phi i32 [ %95, %106 ], [ %87, %86 ]
  %91 = phi i32 [ %107, %106 ], [ 0, %86 ]
  %92 = add nuw i32 %90, %9
  %93 = and i32 %92, 31
  %94 = icmp ult i32 %93, %4
  %95 = add nuw nsw i32 %90, 1
  br i1 %94, label %96, label %106

96:                                               ; preds = %89
  %97 = add i32 %90, %16
  %98 = zext i32 %97 to i64
  %99 = getelementptr inbounds i32, ptr %0, i64 %98
  %100 = uitofp nneg i32 %95 to double
  %101 = fmul contract double %13, %100
  %102 = load i32, ptr %99, align 4, !tbaa !10
  %103 = sext i32 %102 to i64
  %104 = getelementptr inbounds %struct.Record.1, ptr %2, i64 %103
  %105 = atomicrmw fadd ptr %104, double %101 seq_cst, align 8
  br label %106

106:                                              ; preds = %96, %89
  %107 = add i32 %91, 1
  %108 = icmp eq i32 %107, %17
  br i1 %108, label %109, label %89, !llvm.loop !18

109:                                              ; preds = %86, %106, %5
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

attributes #0 = { mustprogress nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!nvvm.annotations = !{!0, !1, !2}
!llvm.module.flags = !{!3, !4, !5}
!llvm.ident = !{!6}

!0 = !{ptr @f32, !"kernel", i32 1}
!1 = !{ptr @rgb, !"kernel", i32 1}
!2 = !{ptr @f64, !"kernel", i32 1}
!3 = !{i32 1, !"wchar_size", i32 4}
!4 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!5 = !{i32 7, !"frame-pointer", i32 2}
!6 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!7 = !{!8, !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !8, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.unroll.disable"}
!16 = distinct !{!16, !13}
!17 = distinct !{!17, !13}
!18 = distinct !{!18, !15}
