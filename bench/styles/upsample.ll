; ModuleID = 'upsample.cu'
source_filename = "upsample.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef writeonly %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %12 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %13 = mul nuw nsw i32 %11, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %15 = add nuw nsw i32 %13, %14
  %16 = shl i32 %3, 1
  %17 = icmp ult i32 %10, %16
  %18 = shl i32 %4, 1
  %19 = icmp ult i32 %15, %18
  %20 = and i1 %17, %19
  br i1 %20, label %21, label %43

21:                                               ; preds = %5
  %22 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %23 = zext nneg i32 %22 to i64
  %24 = getelementptr inbounds float, ptr %1, i64 %23
  %25 = load float, ptr %24, align 4, !tbaa !6
  %26 = mul i32 %22, %4
  %27 = lshr i32 %15, 1
  %28 = add i32 %26, %27
  %29 = mul i32 %28, %3
  %30 = lshr i32 %10, 1
  %31 = add i32 %29, %30
  %32 = zext i32 %31 to i64
  %33 = getelementptr inbounds float, ptr %0, i64 %32
  %34 = load float, ptr %33, align 4, !tbaa !6
  %35 = fmul contract float %25, %34
  %36 = shl nuw nsw i32 %22, 1
  %37 = mul i32 %36, %4
  %38 = add i32 %37, %15
  %39 = mul i32 %38, %16
  %40 = add i32 %39, %10
  %41 = zext i32 %40 to i64
  %42 = getelementptr inbounds float, ptr %2, i64 %41
  store float %35, ptr %42, align 4, !tbaa !6
  br label %43

43:                                               ; preds = %5, %21
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef writeonly %4, ptr nocapture noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #1 {
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3
  %13 = add i32 %11, %12
  %14 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #3
  %15 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #3
  %16 = mul nuw nsw i32 %14, %15
  %17 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #3
  %18 = add nuw nsw i32 %16, %17
  %19 = shl i32 %6, 1
  %20 = icmp ult i32 %13, %19
  %21 = shl i32 %7, 1
  %22 = icmp ult i32 %18, %21
  %23 = and i1 %20, %22
  br i1 %23, label %24, label %54

24:                                               ; preds = %8
  %25 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z() #3
  %26 = zext nneg i32 %25 to i64
  %27 = getelementptr inbounds float, ptr %2, i64 %26
  %28 = load float, ptr %27, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %29 = mul i32 %25, %7
  %30 = lshr i32 %18, 1
  %31 = add i32 %29, %30
  %32 = mul i32 %31, %6
  %33 = lshr i32 %13, 1
  %34 = add i32 %32, %33
  %35 = zext i32 %34 to i64
  %36 = getelementptr inbounds float, ptr %0, i64 %35
  %37 = load float, ptr %36, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %38 = fmul contract float %28, %37
  %39 = shl nuw nsw i32 %25, 1
  %40 = mul i32 %39, %7
  %41 = add i32 %40, %18
  %42 = mul i32 %41, %19
  %43 = add i32 %42, %13
  %44 = zext i32 %43 to i64
  %45 = getelementptr inbounds float, ptr %4, i64 %44
  store float %38, ptr %45, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  %46 = getelementptr inbounds float, ptr %5, i64 %44
  %47 = load float, ptr %46, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  store float 0.000000e+00, ptr %46, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  %48 = fmul fast float %47, %37
  %49 = fmul fast float %47, %28
  %50 = getelementptr inbounds float, ptr %1, i64 %35
  %51 = atomicrmw fadd ptr %50, float %49 monotonic, align 4
  %52 = getelementptr inbounds float, ptr %3, i64 %26
  %53 = atomicrmw fadd ptr %52, float %48 monotonic, align 4
  br label %54

54:                                               ; preds = %8, %24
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
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.z() #2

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
