; ModuleID = 'power-sum.cu'
source_filename = "power-sum.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @kernel(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = icmp slt i32 %9, %3
  br i1 %10, label %11, label %48

11:                                               ; preds = %4
  %12 = srem i32 %9, 5
  %13 = sext i32 %12 to i64
  %14 = getelementptr inbounds float, ptr %0, i64 %13
  %15 = load float, ptr %14, align 4, !tbaa !5
  %16 = icmp eq i32 %12, 0
  %17 = uitofp i1 %16 to float
  %18 = icmp eq i32 %12, 1
  %19 = uitofp i1 %18 to float
  %20 = icmp eq i32 %12, 2
  %21 = uitofp i1 %20 to float
  %22 = icmp eq i32 %12, 3
  %23 = uitofp i1 %22 to float
  %24 = icmp eq i32 %12, 4
  %25 = uitofp i1 %24 to float
  %26 = sext i32 %9 to i64
  %27 = getelementptr inbounds float, ptr %1, i64 %26
  %28 = load float, ptr %27, align 4, !tbaa !5
  %29 = tail call contract float @__nv_powf(float noundef %15, float noundef %28) #3
  %30 = fmul contract float %28, %29
  %31 = fdiv contract float %30, %15
  %32 = fmul contract float %31, %17
  %33 = fmul contract float %31, %19
  %34 = fmul contract float %31, %21
  %35 = fmul contract float %31, %23
  %36 = fmul contract float %31, %25
  %37 = atomicrmw fadd ptr %2, float %29 seq_cst, align 4
  %38 = getelementptr inbounds i8, ptr %2, i64 4
  %39 = atomicrmw fadd ptr %38, float %32 seq_cst, align 4
  %40 = getelementptr inbounds i8, ptr %2, i64 8
  %41 = atomicrmw fadd ptr %40, float %33 seq_cst, align 4
  %42 = getelementptr inbounds i8, ptr %2, i64 12
  %43 = atomicrmw fadd ptr %42, float %34 seq_cst, align 4
  %44 = getelementptr inbounds i8, ptr %2, i64 16
  %45 = atomicrmw fadd ptr %44, float %35 seq_cst, align 4
  %46 = getelementptr inbounds i8, ptr %2, i64 20
  %47 = atomicrmw fadd ptr %46, float %36 seq_cst, align 4
  br label %48

48:                                               ; preds = %11, %4
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_powf(float noundef, float noundef) local_unnamed_addr #2

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { convergent nounwind willreturn memory(none) }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @kernel, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"float", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
