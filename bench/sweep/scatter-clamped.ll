; ModuleID = 'scatter-clamped.cu'
source_filename = "scatter-clamped.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Record = type { [1 x float] }
%struct.Record.0 = type { [3 x float] }
%struct.Record.1 = type { [1 x double] }

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @f32(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %3
  br i1 %11, label %12, label %26

12:                                               ; preds = %5
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !7
  %16 = icmp slt i32 %15, 0
  %17 = icmp slt i32 %15, %4
  %18 = add nsw i32 %4, -1
  %19 = select i1 %17, i32 %15, i32 %18
  %20 = select i1 %16, i32 0, i32 %19
  %21 = sext i32 %20 to i64
  %22 = getelementptr inbounds %struct.Record, ptr %2, i64 %21
  %23 = getelementptr inbounds %struct.Record, ptr %1, i64 %13
  %24 = load float, ptr %23, align 4, !tbaa !11
  %25 = atomicrmw fadd ptr %22, float %24 seq_cst, align 4
  br label %26

26:                                               ; preds = %5, %12
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @rgb(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %3
  br i1 %11, label %12, label %34

12:                                               ; preds = %5
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !7
  %16 = icmp slt i32 %15, 0
  %17 = icmp slt i32 %15, %4
  %18 = add nsw i32 %4, -1
  %19 = select i1 %17, i32 %15, i32 %18
  %20 = select i1 %16, i32 0, i32 %19
  %21 = sext i32 %20 to i64
  %22 = getelementptr inbounds %struct.Record.0, ptr %2, i64 %21
  %23 = getelementptr inbounds %struct.Record.0, ptr %1, i64 %13
  %24 = load float, ptr %23, align 4
  %25 = getelementptr inbounds i8, ptr %23, i64 4
  %26 = load float, ptr %25, align 4
  %27 = getelementptr inbounds i8, ptr %23, i64 8
  %28 = load float, ptr %27, align 4, !tbaa !11
  %29 = atomicrmw fadd ptr %22, float %24 seq_cst, align 4
  %30 = getelementptr inbounds i8, ptr %22, i64 4
  %31 = atomicrmw fadd ptr %30, float %26 seq_cst, align 4
  %32 = getelementptr inbounds i8, ptr %22, i64 8
  %33 = atomicrmw fadd ptr %32, float %28 seq_cst, align 4
  br label %34

34:                                               ; preds = %5, %12
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @f64(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %3
  br i1 %11, label %12, label %26

12:                                               ; preds = %5
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !7
  %16 = icmp slt i32 %15, 0
  %17 = icmp slt i32 %15, %4
  %18 = add nsw i32 %4, -1
  %19 = select i1 %17, i32 %15, i32 %18
  %20 = select i1 %16, i32 0, i32 %19
  %21 = sext i32 %20 to i64
  %22 = getelementptr inbounds %struct.Record.1, ptr %2, i64 %21
  %23 = getelementptr inbounds %struct.Record.1, ptr %1, i64 %13
  %24 = load double, ptr %23, align 8, !tbaa !11
  %25 = atomicrmw fadd ptr %22, double %24 seq_cst, align 8
  br label %26

26:                                               ; preds = %5, %12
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
!8 = !{!"int", !9, i64 0}
!9 = !{!"omnipotent char", !10, i64 0}
!10 = !{!"Simple C++ TBAA"}
!11 = !{!9, !9, i64 0}
